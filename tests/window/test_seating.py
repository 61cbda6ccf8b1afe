"""Choosing the machine's level, and who sits where."""

from matches import ONE_END_EACH


def levels(player):
    return [seat.machine for seat in player.saved().seats]


def test_a_level_is_picked_at_a_new_match_and_remembered(launch):
    player = launch("--table", "machine", "--seed", 1)
    assert levels(player) == [None, "normal"]
    player.press("P", "Down", "Space", "Up", "Up", "Right", "Escape", "Escape")
    assert levels(player) == [None, "normal"]
    player.press("P", "Down", "Space", "Up", "Up", "Right", "Right", "Down", "Down", "Down", "Space")
    assert (levels(player), player.stored("settings.json")["level"]) == ([None, "expert"], "expert")
    assert "expert" in player.texts()


def pick_in_settings(player, level):
    player.tap("Pause")
    player.tap("Settings")
    player.tap(level)
    player.press("Escape", "Escape")


def test_a_level_from_settings_takes_over_only_a_match_not_yet_begun(launch):
    player = launch("--table", "machine", "--seed", 1, size=(1100, 720))
    pick_in_settings(player, "Easy")
    assert levels(player) == [None, "easy"]
    player.forget_matches()
    player = launch(record=ONE_END_EACH, size=(1100, 720))
    pick_in_settings(player, "Hard")
    assert levels(player) == [None, "normal"]


def test_one_person_in_the_last_seat_plays_a_hand_against_three_levels_with_no_cover(launch):
    player = launch("--table", "4", "--seed", 1)
    player.press("P", "Down", "Space", "Up", "Up", "Up", *["Right"] * 4, "Up", *["Right"] * 3, "Up", "Right")
    player.press("Down", "Down", "Down", "Right")
    assert "At least one seat is for a person." in player.texts()
    player.tap("New match")
    assert levels(player) == ["easy", "hard", "expert", None]
    while player.phase != "result":
        player.wait_for_machines()
        if player.phase != "result":
            assert player.phase == "turn"
            assert {tile["name"] for tile in player.hand()} == set(map(str, player.saved().hand.held[3]))
            player.press("Space")
    assert player.tabs.property("tab") == "4"


def test_two_people_with_a_machine_still_cover_their_hands(launch):
    player = launch("--table", "3", "--seed", 1)
    player.press("P", "Down", "Space", "Up", "Up", "Up", "Right", "Right")
    player.tap("New match")
    seen = set()
    while player.phase != "result":
        seen.add((player.phase, player.saved().turn))
        player.press("Space")
    assert seen == {(phase, seat) for phase in ("covered", "turn") for seat in (0, 2)}
