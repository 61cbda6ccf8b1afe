"""What happens while tiles are moving, and just after."""

import pytest
from PySide6.QtCore import Qt

from dominoes_qt.presentation import pace
from matches import MUST_DRAW, ONE_END_EACH, PERSON_AND_MACHINE, hot_seat, record
from player import entry


@pytest.fixture
def hurried(monkeypatch):
    """Call it, and every later press counts as hurried however slow this machine is."""
    return lambda: monkeypatch.setattr(pace, "GUARD_MS", 600_000)


def places(player):
    return [(item.x(), item.y()) for item in player.items("piece")]


def test_a_second_press_does_not_lay_the_tile_just_drawn(launch, hurried):
    player = launch(record=MUST_DRAW, pace="normal")
    player.press_when_heard("Space")
    hurried()
    player.press("Space", "Space", "Space", "Return")
    assert (player.moves()[2:], player.cursor) == (["draw"] * 3, "2-0")


def test_a_second_press_does_not_uncover_the_next_hand(launch, hurried):
    player = launch(record=hot_seat(ONE_END_EACH), pace="normal")
    player.press_when_heard("Space")
    player.press_when_heard("Space")
    hurried()
    player.press("Space", "Space", "Space")
    assert (player.phase, player.moves()[2:]) == ("covered", ["6-1 L"])


def test_the_instant_pace_in_settings_still_guards_the_cover(launch, hurried):
    player = launch(record=hot_seat(ONE_END_EACH), pace=None, settings={"pace": "instant"})
    player.press_when_heard("Space")
    hurried()
    player.press_when_heard("Space")
    player.press("Space")
    assert (player.phase, player.moves()[2:]) == ("covered", ["6-1 L"])


def test_a_double_click_does_not_land_in_the_dialog_it_opened(launch, hurried):
    hurried()
    player = launch(record=ONE_END_EACH, pace="normal")
    player.tap("Pause")
    player.tap("New match")
    assert player.focus == "Resume"


def test_a_second_press_on_the_cover_lays_nothing(launch, hurried, qtbot):
    player = launch(record=hot_seat(ONE_END_EACH), pace="normal")
    qtbot.wait(pace.GUARD_MS + 50)
    hurried()
    player.press("Space", "Space")
    assert (player.phase, player.moves()[2:]) == ("turn", [])


def test_a_second_press_does_not_skip_a_result(launch, hurried):
    player = launch(
        record=record(["6-6 2-1", "6-2 4-4"], "6-6, 6-2 R", seats=PERSON_AND_MACHINE), pace="normal"
    )
    player.press_when_heard("Space")
    hurried()
    player.press("Space", "Space", "Space")
    assert player.sentence == "You are out and score 8."


def test_a_press_while_the_machine_plays_only_hurries_it(launch):
    player = launch(record=ONE_END_EACH, pace="slow")
    player.press_when_heard("Space", settle=False)
    player.press("Space")
    assert (player.phase, len(player.moves())) == ("turn", 4)


def test_a_laid_tile_glides_to_the_line(launch, qtbot):
    player = launch(record=ONE_END_EACH, pace="slow")
    tile, heights = player.find("hand 6-1"), []
    tile.yChanged.connect(lambda: heights.append(tile.y()))
    player.press_when_heard("Space")
    qtbot.waitUntil(lambda: tile.y() == entry(tile)["y"])
    assert len(set(heights)) > 2


def test_pause_stops_the_machine_and_the_tiles(launch, qtbot):
    player = launch(record=ONE_END_EACH, pace="fast")
    player.press_when_heard("Space", settle=False)
    player.press("P")
    stopped = places(player)
    qtbot.wait(800)
    assert (places(player), len(player.moves())) == (stopped, 3)
    player.press("P")
    qtbot.waitUntil(lambda: player.phase == "turn" and places(player) != stopped)
    assert len(player.moves()) == 4


def test_a_score_counts_up_and_a_pause_leaves_it_right(launch):
    player = launch(
        record=record(["6-6 2-1 ", "6-2 5-5"], "6-6, 6-2 R", seats=PERSON_AND_MACHINE), pace="slow"
    )
    player.press_when_heard("Space")
    score, shown = player.items("score")[0], []
    score.textChanged.connect(shown.append)
    score.textChanged.connect(lambda: player.game.setPaused(True), Qt.ConnectionType.QueuedConnection)
    player.wait_until(lambda: score.property("text") == "10")
    assert list(map(int, shown)) == sorted(map(int, shown)) and len(shown) > 2


def test_with_reduced_motion_a_tile_is_simply_there(launch):
    player = launch(record=ONE_END_EACH, settings={"reduced_motion": True}, pace="slow")
    tile = player.find("hand 6-1")
    player.press_when_heard("Space", settle=False)
    assert (player.phase, tile.y()) == ("moving", entry(tile)["y"])


def test_the_focus_waits_on_the_sentence_while_the_tiles_are_dealt(launch):
    player = launch("--table", "machine", pace="normal")
    player.wait_until(lambda: player.phase == "deal")
    player.app.game.setPaused(True)
    assert (player.phase, player.cursor) == ("deal", "message")
