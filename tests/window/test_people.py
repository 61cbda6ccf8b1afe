"""The roster: names, emblems, and whose results are whose."""

import shutil

from matches import ABOUT_TO_WIN, RELEASED, hot_seat
from player import entry

BIG = (1280, 800)


def rename(player, was, name):
    player.tap(was)
    player.type(name)
    player.tap("Done")


def finish(player):
    while player.phase != "finished":
        player.press("Space", settle=False)
    player.settle()


def test_what_0_1_0_stored_follows_its_people_through_a_renaming(launch, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "data")
    player = launch(size=BIG)
    player.tap("People")
    rename(player, "Zoë", "Zed")
    # A newcomer who takes the old name takes nothing else.
    rename(player, "New person…", "Zoë")
    player = launch(size=BIG)
    assert "Your best 100 · Draw, against Fox" in player.texts()
    assert [seat.name for seat in player.saved("4").seats] == ["Zed", "李", "Player 3", "Player 4"]
    player.tap("History")
    assert {"1 of 6", "15 of 48", "5.2", "100"} <= set(player.texts())
    player.press("Right")
    assert "Zed against 李: 2 – 1" in player.texts()
    player.tap("李")
    assert "李 against Zed: 1 – 2" in player.texts()
    assert "Zoë" not in " ".join(player.texts())
    assert player.stored("settings.json")["names"] == ["Zoë", "李", "", ""]


def test_renaming_one_renames_nobody_else_and_reaches_the_shelf(launch):
    player = launch("--table", "2", "--seed", 1, settings={"names": ["Ana", "Ben", "", ""]}, size=BIG)
    player.press("Space", "Space")
    player.taps("Home", "Draw", "chair 2", "New person")
    player.type("Cy")
    player.taps("Done", "Start", "Home", "People")
    rename(player, "Ben", "<b>%1 {name}")
    assert [seat.name for seat in player.saved().seats] == ["Ana", "Cy"]
    player.taps("×", "Unfinished matches", "Draw: Ana against <b>%1 {name}", "Continue")
    assert [seat.name for seat in player.saved().seats] == ["Ana", "<b>%1 {name}"]


def test_an_emblem_shows_at_the_table_at_once(launch):
    player = launch("--table", "machine", size=BIG)
    player.taps("Home", "People", "You", "▶", "▶", "Done")
    assert entry(player.items("seat")[0])["who"] == player.saved().seats[0].emblem == "heart"


def test_a_newcomer_needs_a_name_that_nobody_has(launch):
    player = launch(settings={"tab": "2", "names": ["Ana", "", "", ""]}, size=BIG)
    player.taps("People", "New person…", "Done")
    assert "Give a name first." in player.texts()
    player.type(" ANA ")
    player.tap("Done")
    assert "Ana is here already. Pick another name." in player.texts()
    assert "people" not in player.stored("settings.json")


def test_each_has_their_own_best_and_statistics_and_house_rules_are_kept_apart(launch):
    player = launch("--seed", 3, settings={"tab": "machine", "names": ["Ana", "Ben", "", ""]}, size=BIG)
    player.taps("All Fives", "chair 1", "Ben", "Start")
    finish(player)
    total = player.saved().scores[0]
    assert player.stored("scores.json")["best"] == {"all-fives/normal/2": total}
    seats = [{"name": "ben"}, ABOUT_TO_WIN["seats"][1]]
    player = launch(record=ABOUT_TO_WIN | {"game": "all-fives", "seats": seats}, size=BIG)
    finish(player)
    player = launch(record=ABOUT_TO_WIN, size=BIG)
    finish(player)
    player.taps("Home", "History", "Ben")
    titles = [text for text in player.texts() if "against the normal machine" in text]
    assert titles == [f"All Fives, against the normal machine{apart}" for apart in ("", " (house rules)")]
    player.tap("Ana")
    assert [text for text in player.texts() if "against the normal machine" in text] == [
        "Draw, against the normal machine (house rules)"
    ]


def test_one_who_is_removed_leaves_their_matches_and_a_stored_person_that_is_odd_is_kept(launch):
    people = {"1": {"name": "Ana"}, "b0b": {"name": "Ben", "emblem": "../x", "age": 9}, "odd": 7}
    player = launch(record=hot_seat(ABOUT_TO_WIN), settings={"people": people}, size=BIG)
    finish(player)
    player.taps("Home", "People", "Ben", "Remove", "Remove them", "×", "History", "Matches")
    assert "Ana (9), Ben (0)" in player.texts()
    assert player.stored("settings.json")["people"] == {"1": {"name": "Ana"}, "odd": 7}
