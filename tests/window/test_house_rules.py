"""Choosing the game and its house rules at a new match."""

from random import Random

from dominoes_qt.rules import GAMES, rules_for
from dominoes_qt.screens.setup.draft import Draft
from matches import ABOUT_TO_WIN, ONE_END_EACH, PERSON_AND_MACHINE
from virtual_pad import VirtualPad


def test_no_run_of_choices_leads_to_rules_that_cannot_be_played():
    rng, draft, seen = Random(0), Draft(rules_for(2), ("", "hard")), set()
    for _ in range(3000):
        option = rng.choice(list(GAMES["draw"].options))
        value = rng.choice(draft.offers(option))
        if rng.random() < 0.1:
            draft = draft.with_game(rng.choice(list(GAMES)))
        elif rng.random() < 0.1:
            draft = draft.with_seats(rng.choice(GAMES[draft.rules.game].seat_counts))
        else:
            draft = draft.with_option(option, value).with_level(rng.randrange(2), rng.choice(["", "easy"]))
            assert getattr(draft.rules, option) == value
            seen.add((option, value))
        rules = draft.rules
        assert rules == rules_for(len(draft.levels), rules.game, rules.overrides)
        assert "" in draft.levels
    assert {
        (name, value)
        for name in GAMES["draw"].options
        if len(GAMES["draw"].options[name]) < 4
        for value in GAMES["draw"].options[name]
    } <= seen


def test_a_game_for_four_goes_to_its_tab_and_leaves_the_match_here_alone(launch):
    player = launch(record=ONE_END_EACH, size=(1100, 720))
    player.tap("Draw, house rules ▾")
    assert "The match on this tab will be lost. The other tabs keep theirs." in player.texts()
    player.tap("Cuban")
    assert not any("will be lost" in text for text in player.texts())
    player.tap("New match")
    match = player.saved("4")
    assert (match.rules, [seat.machine for seat in match.seats]) == (
        rules_for(4, "cuban"),
        [None, *["normal"] * 3],
    )
    assert len(player.saved("machine").hand.history) == 2


def test_stepping_past_a_game_for_four_leaves_the_seats_as_they_were(launch):
    player = launch("--table", "machine")
    player.press("P", "Down", "Space", *["Up"] * 5, *["Right"] * 4, "Left", "Left")
    player.tap("New match")
    assert player.saved("machine").rules == rules_for(2, "all-fives")


def test_house_rules_are_named_by_pad_kept_used_again_and_forgotten(launch):
    player = launch("--table", "machine")
    player.wait_for_devices()
    pad = VirtualPad(player)
    pad.press("start", "down", "a", "up", "a", "right", *["down"] * 4, "right", *["down"] * 9, "a")
    assert "Give these rules a name first." in player.texts()
    pad.press("a", "a", "right", "a", "b", "down", "a")
    assert "Kept as Ab." in player.texts()
    pad.unplug()

    player = launch("--table", "machine")
    assert player.saved().rules == rules_for(2)
    player.press("P", "Down", "Space", "Up", "Space")
    assert any("The first to 101 wins the match. You draw one tile" in text for text in player.texts())
    player.press("Space")
    player.tap("New match")
    assert dict(player.saved().rules.overrides) == {"target": 101, "drawing": "one"}
    player.resize(1280, 800)
    assert "Ab ▾" in player.texts()

    player.press("P", "Down", "Space", "Up", "Space", "Right", "Space", "Right", "Space")
    assert (player.stored("settings.json")["house_rules"], len(player.rings())) == ({}, 1)


def test_kept_rules_that_cannot_be_played_are_passed_over_but_not_lost(launch):
    odd = {"Later": {"seats": 2, "game": "mexican-train", "rules": {}}, "Bent": 7}
    player = launch("--table", "machine", settings={"house_rules": odd})
    player.press("P", "Down", "Space")
    assert "Rules that you have kept…" not in player.texts()
    player.press("Up", "Space", *["Down"] * 12)
    player.type("<b>Ours")
    player.press("Return", "Space")
    assert player.stored("settings.json")["house_rules"].keys() == {*odd, "<b>Ours"}


def test_a_match_under_house_rules_sets_no_best_and_its_rematch_keeps_them(launch):
    player = launch(record=ABOUT_TO_WIN)
    player.press("Space", "Space")
    assert (player.phase, player.tabs.property("best")) == ("finished", -1)
    player.press("Space")
    assert player.saved().rules.house_rules == {"target": 5, "hand_size": 2}


def test_house_rules_are_changed_named_kept_and_used_by_touch_alone(launch):
    player = launch("--table", "machine", size=(1100, 1600))
    player.touching = True
    for target in ("Pause", "New match", "House rules…", "One", "ABC", "A", "b", "Done", "Keep by name"):
        player.tap(target)
    for target in ("Usual rules", "Done", "Rules that you have kept…", "Use", "New match"):
        player.tap(target)
    assert dict(player.saved().rules.overrides) == {"drawing": "one"}


def test_a_changed_target_is_on_the_table(launch):
    to_25 = {"format": 1, "game": "draw", "rules": {"target": 25}, "seats": PERSON_AND_MACHINE, "hands": []}
    assert {"Draw to 25 ▾", "to 25"} <= set(launch(record=to_25, size=(1280, 800)).texts())
