"""A data folder written by each released version opens whole. The folders are never regenerated."""

import shutil

from matches import RELEASED


def test_what_0_1_0_stored(launch, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "data")
    player = launch(size=None)
    assert (player.window.width(), player.window.height()) == (780, 700)
    assert "Your best 100 · Draw, against Fox" in player.texts()
    player.press("Space")
    saves = {}
    for _ in range(4):
        match = player.app.tabs.match
        saves[player.tabs.property("tab")] = (match.seats[0].name, match.scores, len(match.hand.history))
        player.press("M")
    assert saves == {
        "2": ("Zoë", (0, 0), 6),
        "3": ("Zoë", (126, 0, 38), 27),
        "4": ("Zoë", (0, 0, 0, 0), 6),
        "machine": ("Zoë", (0, 0), 22),
    }
    stored = {"names": ["Zoë", "李", "", ""], "sorting": "weight", "volume": 40, "pips": "coloured"}
    stored |= {"unseen_counter": True, "text_size": 125, "keys": {"draw": "X"}}
    assert {name: player.app.store.settings[name] for name in stored} == stored
    assert launch(pace=None).app.store.settings["pace"] == "fast"

    player = launch("--table", "2")
    player.tap("Pause")
    player.tap("History")
    assert {"1 of 6", "15 of 48", "5.2", "100"} <= set(player.texts())
    player.press("Right")
    assert "Zoë against 李: 2 – 1" in player.texts()
