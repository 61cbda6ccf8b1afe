import pytest

from matches import MUST_DRAW

TO_THE_DRAW_KEY = ("P", "Down", "Down", "Down", "Space", "Left", *["Down"] * 6, "Space")


def test_a_new_key_replaces_the_old_in_play_in_the_hints_and_after_a_restart(launch):
    launch(record=MUST_DRAW).press(*TO_THE_DRAW_KEY, "X")
    player = launch("--table", "machine")
    player.press("Z", "X")
    assert player.moves()[2:] == ["draw"]
    assert "Space or X" in player.texts()


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("M", "M is taken: Next tab. Press another key."),
        ("Tab", "Tab is taken: Next control. Press another key."),
    ],
)
def test_a_conflict_is_refused_on_screen_and_aloud(launch, key, why):
    player = launch(record=MUST_DRAW)
    player.press(*TO_THE_DRAW_KEY, key)
    assert why in player.texts()
    assert player.heard()[-1] == why
    assert "keys" not in player.stored("settings.json")
    player.press("X")
    assert player.heard() == ["Draw or pass is now X."]


def test_escape_keeps_the_key_and_reset_restores_them_all(launch):
    player = launch(record=MUST_DRAW, settings={"keys": {"draw": "X"}})
    player.press(*TO_THE_DRAW_KEY, "Escape")
    assert (player.focus, player.stored("settings.json")["keys"]) == ("Draw or pass", {"draw": "X"})
    player.tap("Reset keys")
    player.press("Escape", "Escape", "Z")
    assert player.moves()[2:] == ["draw"]


@pytest.mark.parametrize("stored", [{"draw": "M"}, {"draw": "no such key"}, {"draw": "Esc"}, {"draw": 5}, []])
def test_a_bad_stored_key_falls_back(launch, stored):
    player = launch(record=MUST_DRAW, settings={"keys": stored})
    player.press("Z")
    assert player.moves()[2:] == ["draw"]
