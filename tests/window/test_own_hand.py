"""A hand in the player's own order, and the options that help with it or leave it alone."""

import json

import pytest

from matches import MUST_DRAW, ONE_END_EACH, PERSON_AND_MACHINE, hot_seat, record
from virtual_pad import VirtualPad


def order(player):
    return " ".join(tile["name"] for tile in player.hand())


@pytest.mark.parametrize("device", ["keys", "pad", "mouse", "touch"])
def test_a_tile_is_moved_along_the_hand(launch, device):
    player = launch(record=ONE_END_EACH)
    player.wait_for_devices()
    player.touching = device == "touch"
    if device == "keys":
        player.press("Period", "Period", "Comma", "Period")
    elif device == "pad":
        pad = VirtualPad(player)
        for side in ("right", "right", "left", "right"):
            pad.pull(f"{side}trigger")
    else:
        player.drag("hand 6-1", player.point("hand 3-0"))
    assert (order(player), player.cursor, len(player.moves())) == ("5-2 3-0 6-1", "6-1", 2)
    assert player.heard()[-1] == "Moved to place 3 of 3."


def test_the_order_outlasts_draws_another_tab_and_a_restart_but_not_a_new_sorting(launch):
    player = launch(record=MUST_DRAW)
    player.press("Right", "Period", "Z", "M", "M", "M", "M")
    assert order(player) == "3-0 4-1 5-5"
    player = launch("--table", "machine", size=(1100, 720))
    assert order(player) == "3-0 4-1 5-5"
    for target in ("Pause", "Settings", "By weight"):
        player.tap(target)
    assert order(player) == "5-5 4-1 3-0"


def test_round_one_screen_each_seat_has_its_own_and_the_next_hand_starts_sorted(launch):
    player = launch("--seed", 1, record=hot_seat(record(["6-6 6-1 5-2", "6-2 5-4 4-1"], "6-6, 6-2 R")))
    player.press("Space", "Period")
    assert order(player) == "5-2 6-1"
    player.press("Space", "Space")
    assert order(player) == "5-4 4-1"
    while player.phase != "result":
        player.press("Space")
    player.press("Space")
    assert "arranged" not in player.stored("matches/2.json")


@pytest.mark.parametrize("odd", [7, {"0": 5}, {"0": "9-9 3-0 3-0 x", "9": "6-1"}, {"1": "4-4"}])
def test_a_stored_order_that_makes_no_sense_costs_no_tile(launch, odd):
    player = launch(record=ONE_END_EACH)
    stored = player.stored("matches/machine.json") | {"arranged": odd}
    player.quit()
    (player.data_dir / "matches" / "machine.json").write_text(json.dumps(stored))
    assert sorted(order(launch("--table", "machine")).split()) == ["3-0", "5-2", "6-1"]


def test_with_raising_off_nothing_points_to_the_tile_that_fits(launch):
    only_the_last = record(["6-6 5-4 4-3 2-1", "6-2 4-4 4-1 1-1"], "6-6, 6-2 R", seats=PERSON_AND_MACHINE)
    player = launch(record=only_the_last, settings={"raise_tiles": False})
    assert (player.lifted(), player.cursor, [tile for tile in player.hand() if tile["dim"]]) == (
        [],
        "5-4",
        [],
    )
    assert player.sentence.endswith("Your turn: lay a tile.")


def test_forced_moves_play_themselves_but_not_again_after_being_taken_back(launch, qtbot):
    a_record = record(
        ["6-6 6-5 4-1 3-0 4-4", "6-2 5-5 1-1 1-0 0-0"], "6-6, 6-2 R", "3-3 2-0", PERSON_AND_MACHINE
    )
    player = launch(record=a_record, settings={"play_forced": True})
    player.press("Space")
    player.wait_until(lambda: len(player.moves()) > 7)
    assert player.moves()[2:7] == ["6-5 L", "5-5 L", "draw", "draw", "2-0 R"]
    player.wait_until(lambda: len(player.saved().hand.legal) != 1)
    player.press("U")
    moves = player.moves()
    qtbot.wait(50)
    assert (player.phase, player.moves()) == ("turn", moves)
