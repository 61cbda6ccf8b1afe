from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from dominoes_qt import bots, coach
from dominoes_qt.bots.chains import longest_chain
from dominoes_qt.coach import Reason
from dominoes_qt.coach.judging import judge
from dominoes_qt.coach.reasons import explain
from dominoes_qt.records.notation import parse_move
from dominoes_qt.rules import GAMES, Stuck, View
from matches import choices_in, find_position, load, on_turn, record, redealt, usual_rules


def is_true(advice, match):
    """Checked against the tiles as they really lie."""
    seat, after = match.turn, match.after(advice.move).hand
    rival, numbers, line = (seat + 1) % len(match.seats), set(advice.numbers), after.line
    ends, own = set(line.ends.values()), after.held[seat]
    hidden = [tile for tile in match.rules.tiles if tile not in (*own, *line.tiles)]
    stuck_on = {
        number
        for made, played in enumerate(match.hand.history)
        if played.seat == rival and isinstance(played.move, Stuck)
        for number in match.rewound(len(match.hands) - 1, made).hand.line.ends.values()
    }
    lacks = numbers <= stuck_on and not numbers & {number for tile in after.held[rival] for number in tile}
    partner = (seat + 2) % len(match.seats)
    partners = [move for who, move in match.hand.history if who == partner]
    return {
        Reason.GOES_OUT: not own,
        Reason.SCORES: advice.amount == sum(after.counted) - sum(match.hand.counted) > 0,
        Reason.KEEPS_A_MATADOR: match.rules.wild & set(own) and advice.move.tile not in match.rules.wild,
        Reason.SPARES_THE_PARTNER: Stuck.PASS in partners
        and numbers
        and not numbers & (ends | {number for tile in after.held[partner] for number in tile}),
        Reason.PARTNERS_NUMBER: any(numbers <= ends & set(m.tile) for m in partners if m not in list(Stuck)),
        Reason.CLOSES_THE_LINE: not line.lays((*own, *hidden))
        and advice.amount == match.rules.stock(len(after.boneyard)),
        Reason.LEAVES_NOTHING: lacks and numbers == ends,
        Reason.LEAVES_A_GAP: lacks and numbers and numbers <= ends,
        Reason.KEEPS_AN_END: numbers <= ends and not any(numbers & set(tile) for tile in hidden),
        Reason.SHEDS_A_DOUBLE: advice.move.tile.is_double,
        Reason.MOST_FOLLOWERS: advice.amount == sum(map(line.fits, own)) > 0,
        Reason.FEWEST_ANSWERS: advice.amount == sum(map(line.fits, hidden)),
        Reason.MOST_NUMBERS: advice.amount == len({number for tile in own for number in tile}),
        Reason.MOST_PIPS: advice.amount == match.rules.cost(advice.move.tile),
        Reason.TAKES_THE_MARKER_OFF: match.rules.has_trains
        and len(match.rules.marked(after.history)) < len(match.rules.marked(match.hand.history)),
        Reason.LONGEST_CHAIN: match.rules.has_trains
        and advice.amount == 1 + len(longest_chain(line.ends[f"T{seat + 1}"], own)),
        Reason.SPARES_THE_CHAIN: match.rules.has_trains and advice.move.end != f"T{seat + 1}",
        Reason.PLAYS_OUT_BEST: True,
    }[advice.reason]


def test_whatever_reason_is_given_for_a_lay_is_true():
    given = Counter()
    others = [match for game in GAMES for match in choices_in(usual_rules(game), range(2))]
    for match in choices_in(2, range(8)) + choices_in(4, range(3)) + others:
        for move in bots.choices(on_turn(match)):
            advice = explain(on_turn(match), move)
            assert is_true(advice, match), advice
            given[advice.reason] += 1
    assert set(given) == set(Reason) - {Reason.FORCED, Reason.WINS_THE_MATCH, Reason.SAVES_THE_MATCH}


def test_a_hint_is_the_experts_move():
    view = on_turn(choices_in(2, [1])[3])
    assert coach.advise(view, 5).move == bots.choose(view, "expert", 5)


def test_a_choice_is_judged_without_the_hidden_tiles():
    for match in choices_in(2, [2])[:4]:
        move = match.hand.legal[0]
        assert judge(on_turn(match), move) == judge(on_turn(redealt(match, match.turn, Random(0))), move)


def test_throwing_a_won_hand_away_is_a_mistake_of_its_true_size():
    moves = "5-5, 5-6 R, 6-1 R, 1-5 R, 5-2 R, 2-3 R, 3-5 R, 5-4 R, 4-1 R, 1-0 R"
    match = load(record(["5-5 6-1 5-2 5-3 4-1 5-0 1-1", "6-5 5-1 3-2 5-4 1-0 4-4 6-4"], moves))
    view = on_turn(match)
    verdict = judge(view, parse_move("5-0 L"))
    # Closing the line wins every unseen pip; after the other lay the hand is about even.
    unseen = sum(tile.pips for tile in view.unseen)
    assert (str(verdict.better), verdict.mistake) == ("5-0 R", True)
    assert verdict.cost == pytest.approx(unseen, abs=10)
    assert judge(view, parse_move("5-0 R")) == coach.Verdict(0, None, 0, False)


def test_the_experts_own_choices_are_not_called_mistakes_though_some_are_close():
    views = [on_turn(match) for match in choices_in(2, [3])[:30]]
    verdicts = [judge(view, bots.choose(view, "expert", 1)) for view in views]
    assert not any(verdict.mistake for verdict in verdicts)
    assert any(verdict.better for verdict in verdicts)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_study_covers_the_real_choices_and_ends_on_the_result(seats):
    match = find_position(seats, lambda match: match.turn is None and len(match.hand.history) > 20)
    study, moves, points = coach.Study({}, []), len(match.hand.history), match.hand.outcome.points
    steps = [match.rewound(len(match.hands) - 1, made) for made in range(moves)]
    for before, after in pairwise([*steps, match]):
        study = study.then(coach.study_move(on_turn(before), View.face_up(after)))
    assert list(study.verdicts) == [n + 1 for n, m in enumerate(steps) if len(bots.choices(on_turn(m))) > 1]
    assert len(study.swings) == moves + 1
    assert study.balance(0).margin == round(points[0] - sum(points[1:]) / (seats - 1))


def test_play_is_what_mistakes_gave_and_took_and_luck_is_the_rest():
    def verdict(seat, cost, mistake=True):
        return coach.Verdict(seat, parse_move("1-0 L"), cost, mistake)

    verdicts = [verdict(0, 7.2), verdict(1, 20), verdict(2, 4), verdict(0, 1.5, mistake=False), verdict(0, 3)]
    study = coach.Study(dict(enumerate(verdicts, 1)), [(0, 0, 0), (30, -15, -15)])
    # Seat 0 gave away 7 and 3, and was given half of 24. Seat 1 gave away 20, and was given half of 14.
    assert [study.balance(side) for side in (0, 1)] == [(30, 2, 28), (-15, -13, -2)]
