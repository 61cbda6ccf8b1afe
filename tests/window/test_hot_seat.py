import re

import pytest

from matches import MUST_DRAW, ONE_END_EACH, hot_seat

LINE = {"6-6", "6-2"}


def test_lifting_the_cover_does_nothing_else(launch):
    player = launch(record=hot_seat(ONE_END_EACH))
    assert "Ana’s tiles" in player.texts()
    assert player.faces() == LINE
    player.press("Return")
    assert (player.faces(), player.moves()) == (LINE | {"6-1", "5-2", "3-0"}, ["6-6", "6-2 R"])


def test_under_the_cover_drawing_is_inert(launch):
    player = launch(record=hot_seat(MUST_DRAW))
    before = player.texts()
    player.press("Z")
    assert player.texts() == [*before, "That does nothing just now."]
    player.tap("boneyard")
    assert (player.phase, player.moves()) == ("covered", ["6-6", "6-2 R"])


def test_a_covered_hand_that_must_draw_looks_just_like_one_that_can_lay(launch):
    stuck = hot_seat(MUST_DRAW)
    (hand,) = stuck["hands"]
    swap = {"4-1": "2-0", "2-0": "4-1"}
    deal = [[swap.get(tile, tile) for tile in tiles] for tiles in hand["deal"]]
    free = stuck | {"hands": [hand | {"deal": deal, "boneyard": [swap.get(t, t) for t in hand["boneyard"]]}]}
    pictures = []
    for a_record in (stuck, free):
        player = launch(record=a_record, settings={"unseen_counter": True})
        pictures.append(player.window.grabWindow())
        player.forget_matches()
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("keys", [["P", "P"], ["F1", "Escape"], ["M", "M", "M", "M"]])
def test_a_pause_or_a_change_of_tab_covers_the_hand_again(launch, keys):
    player = launch(record=hot_seat(ONE_END_EACH))
    player.press("Space", *keys)
    assert (player.phase, player.faces()) == ("covered", LINE)


def test_a_hand_covered_again_after_a_draw_is_not_said_to_change_hands(launch):
    player = launch(record=hot_seat(MUST_DRAW))
    assert player.sentence.endswith("Over to Ana.")
    player.press("Space", "Z", "P", "P")
    assert player.sentence.endswith("It is still Ana’s turn.")


@pytest.mark.parametrize("key", ["Space", "P"])
def test_no_face_shows_for_a_frame_once_a_hand_is_covered(launch, qtbot, key):
    player = launch(record=hot_seat(ONE_END_EACH), pace="fast")
    player.press_when_heard("Space")
    qtbot.waitUntil(lambda: "3-0" in player.faces())
    player.press_when_heard(key, settle=False)
    frames = [player.faces()]
    player.window.afterAnimating.connect(lambda: frames.append(player.faces()))
    qtbot.waitUntil(lambda: player.phase == "covered")
    qtbot.wait(300)
    assert set().union(*frames) == (LINE | {"6-1"} if key == "Space" else LINE)


def test_messages_use_names(launch):
    player = launch("--table", "3", "--seed", "1")
    said = []
    while player.phase != "result":
        said.append(player.sentence)
        player.press("Space")
    said += player.texts()
    assert "Over to Player 2." in " ".join(said)
    assert not re.search(r"\byour?\b", " ".join(said), re.IGNORECASE)
