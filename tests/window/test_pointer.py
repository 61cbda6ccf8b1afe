import pytest
from PySide6.QtCore import QPoint

from matches import BOTH_ENDS, HAND_OF_21, ONE_END_EACH, record
from player import can_be_tapped, centre, entry


@pytest.fixture(params=["mouse", "touch"])
def sit(launch, request):
    def start(a_record, **options):
        player = launch(record=a_record, **options)
        player.touching = request.param == "touch"
        return player

    return start


def test_a_tile_dropped_on_the_wrong_end_goes_back_and_is_told_why(sit):
    player = sit(ONE_END_EACH)
    home = centre(player.find("hand 6-1"))
    player.drag("hand 6-1", centre(player.find("mark")) + QPoint(70, 0))
    assert player.sentence == "The 6–1 does not fit that end, which shows 2."
    assert (centre(player.find("hand 6-1")), player.moves()) == (home, ["6-6", "6-2 R"])


def test_a_tile_dropped_on_open_felt_goes_where_it_fits(sit):
    player = sit(ONE_END_EACH)
    player.drag("hand 5-2", QPoint(180, 135))
    assert player.moves()[2] == "5-2 R"


@pytest.mark.parametrize("place", ["hand 3-0", "boneyard", QPoint(760, 80)])
def test_a_tile_let_go_away_from_the_line_goes_back(sit, place):
    player = sit(ONE_END_EACH)
    player.drag("hand 6-1", place)
    assert (player.moves(), player.ends()) == (["6-6", "6-2 R"], [])


def test_the_end_that_would_take_a_dragged_tile_lights_up(sit):
    def lit_with_the_tile_on(target):
        player.pointer("move", player.point(target))
        return [end for end in "LR" if entry(player.find(f"end {end}"))["chosen"]]

    player = sit(BOTH_ENDS)
    start = player.point("hand 6-2")
    player.pointer("press", start)
    player.pointer("move", start - QPoint(0, 25))
    path = [start - QPoint(0, 30), "end L", QPoint(760, 80), "end R"]
    assert list(map(lit_with_the_tile_on, path)) == [[], ["L"], [], ["R"]]
    player.pointer("release", player.point("end R"))
    assert player.moves()[4] == "6-2 R"


def test_the_lead_can_be_dragged(sit):
    player = sit(record(["6-6 1-0", "6-2 4-4"]))
    player.tap("cover")
    player.drag("hand 6-6", QPoint(450, 250))
    assert player.moves() == ["6-6"]


@pytest.mark.parametrize(("target", "why"), [("hand 3-0", "does not fit"), ("boneyard", "No drawing")])
def test_a_refused_tap_changes_nothing_and_says_why(sit, target, why):
    player = sit(ONE_END_EACH)
    player.tap(target)
    assert why in player.sentence
    assert player.moves() == ["6-6", "6-2 R"]


@pytest.mark.parametrize("end", "LR")
def test_a_tap_on_an_ends_letter_lays_the_tile_there(sit, end):
    player = sit(BOTH_ENDS, size=(1280, 800))
    player.tap("hand 6-2")
    player.tap(centre(next(item for item in player.items("preview") if item.property("text") == end)))
    assert f"6-2 {end}" in player.moves()


def test_a_tap_on_the_felt_backs_out_of_the_choice(sit):
    player = sit(BOTH_ENDS)
    player.tap("hand 6-2")
    assert len(player.ends()) == 2
    player.tap(QPoint(700, 100))
    assert player.ends() == []


def test_settings_are_reached_changed_and_left_by_taps(sit):
    player = sit(ONE_END_EACH)
    for target in ("Pause", "Settings", "As drawn", "Count unseen tiles", "×", "Resume"):
        player.tap(target)
    assert player.find("unseenCounter")
    assert player.stored("settings.json")["sorting"] == "drawn"


@pytest.mark.parametrize("size", [(800, 600), (600, 1000)])
def test_every_target_is_44_px_and_inside_the_window(launch, size):
    player = launch(record=HAND_OF_21, size=size)
    for keys in (["Space"], ["P"], ["Down", "Down", "Down", "Space"], ["Right"], ["F1"]):
        player.press(*keys)
        targets = list(filter(can_be_tapped, player.items()))
        assert len(targets) > 5
        assert all(min(target.width(), target.height()) >= 44 for target in targets)
        assert all(0 < centre(target).x() < size[0] for target in targets)
