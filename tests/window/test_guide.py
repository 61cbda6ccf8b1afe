from dominoes_qt.rules import Hand, Stuck
from dominoes_qt.session import guide
from matches import FOUR_ENDS, ONE_END_EACH, load
from player import entry
from virtual_pad import VirtualPad

LESSONS = ["leads: lay your", "The ends show", "matches both ends", "Pick an end", "Draw one", "go out"]


def endings(hand):
    return [hand] if hand.outcome else [end for move in hand.legal for end in endings(hand.after(move))]


def test_whatever_either_seat_chooses_the_player_draws_twice_and_goes_out():
    every = endings(Hand.dealt(guide.RULES, guide.DEAL))
    assert len(every) > 4
    assert {(hand.history.count((0, Stuck.DRAW)), hand.held[0], hand.points[0] > 0) for hand in every} == {
        (2, (), True)
    }


def follow(player, press):
    seen = []
    while player.phase != "result":
        seen.append(player.sentence)
        press()
    assert [lesson for lesson in LESSONS if any(lesson in text for text in seen)] == LESSONS
    assert f"{player.app.tabs.match.scores[0]}. Now for a real match" in player.find("arithmetic").property(
        "text"
    )
    assert all(lesson in " ".join(player.said) for lesson in LESSONS)


def test_the_guided_hand_from_the_title_by_keyboard_leads_to_a_real_match(launch):
    player = launch("--seed", 1)
    player.press("Down", "Space", "P")
    assert "The guided hand is not saved. Any tab leaves it." in player.texts()
    player.press("P")
    follow(player, lambda: player.press("Space"))
    assert not (player.data_dir / "matches").exists()
    player.press("Space")
    assert (player.saved().rules.hand_size, player.saved().scores) == (7, (0, 0))


def test_the_guided_hand_by_pad(launch):
    player = launch()
    player.wait_for_devices()
    pad = VirtualPad(player)
    pad.press("down", "a")
    follow(player, lambda: pad.press("a"))


def test_the_guided_hand_from_help_by_touch_leaves_the_match_under_way_alone(launch):
    def tap():
        cursor = player.cursor
        player.tap({"end": "end R", "boneyard": "boneyard"}.get(cursor, f"hand {cursor}"))

    player = launch(record=ONE_END_EACH)
    player.touching = True
    player.tap("Help")
    player.press("Left", "Left", "Left")
    player.tap("Learn with a guided hand")
    follow(player, tap)
    player.tap("continue")
    assert player.app.tabs.match == player.saved() == load(ONE_END_EACH)


def test_the_guide_marks_each_end_with_its_number_and_a_real_match_only_a_spinners_bare_ends(launch):
    def marked():
        return [int(entry(end)["label"]) for end in sorted(player.items("openEnd"), key=lambda e: e.x())]

    player = launch()
    player.press("Down", "Space", "Space")
    assert marked() == list(player.app.tabs.match.hand.line.ends.values())
    player = launch(record=FOUR_ENDS)
    assert marked() == [6, 6]
    player.forget_matches()
    player = launch(record=ONE_END_EACH)
    assert marked() == []
