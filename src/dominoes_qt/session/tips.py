"""Which of a game's special rules have come up, on a person's turn.

A tip may be said aloud in a room, so it follows only from what the whole table knows, and from being stuck.
"""

from dominoes_qt.rules import Stuck, U, View
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.rules.games.engines import MexicanTrain, RoundAnEngine, train_of
from dominoes_qt.rules.games.fives import Bergen, FivesAndThrees
from dominoes_qt.rules.games.national import Brazilian, Jamaican

from .scenario import Tip

NEARLY_OUT, NEARLY_THERE = 2, 8


def tips_for(view: View) -> list[Tip]:
    """The most particular comes first."""
    rules = view.rules
    if isinstance(rules, RoundAnEngine):
        apt = _round_an_engine(view, rules)
    elif view.stuck:
        apt = {Tip.NO_DRAWING: not rules.stock(rules.undealt)}
    else:
        assert isinstance(rules, Draw)
        apt = _of_the_ends(view, rules) | _of_the_sides(view, rules)
    return [tip for tip in apt if apt[tip]]


def _round_an_engine(view: View, rules: RoundAnEngine) -> dict[Tip, bool]:
    line, seat = view.line, view.turn or 0
    assert line is not None
    if view.stuck:
        return {
            Tip.DRAW_ONE: view.stuck is Stuck.DRAW,
            Tip.MARKS_YOU: view.stuck is Stuck.PASS and rules.has_trains,
        }
    owed = rules.owed(line)
    if not isinstance(rules, MexicanTrain):
        first = owed == str(line.lead.tile)
        return {Tip.ENGINE: first, Tip.FOOT: bool(owed) and not first, Tip.LOWEST: not owed}
    if rules.is_opening(view.history, seat):
        return {Tip.OPENING: True}
    marked = bool(rules.marked(view.history) - {train_of(seat)})
    return {Tip.OPEN_DOUBLE: True} if owed else {Tip.MARKER: marked, Tip.MEXICAN: True, Tip.LOWEST: True}


def _of_the_ends(view: View, rules: Draw) -> dict[Tip, bool]:
    if (line := view.line) is None:
        return {}
    doubled = any(tip.halves == 2 for tip in line.tips.values()) and bool(line.laid)
    both, near = (
        isinstance(rules, FivesAndThrees),
        rules.target - view.scores[view.side_on_turn] <= NEARLY_THERE,
    )
    settled_in = sum(seat == view.turn for seat, _ in view.history) > 1
    return {
        Tip.SPINNER: U in line.ends,
        Tip.EXACTLY: both and near,
        Tip.DOUBLE_COUNTS: rules.counts_ends and doubled and settled_in,
        Tip.FIVES_AND_THREES: both,
        Tip.COUNT: rules.counts_ends and not both,
        Tip.ALIKE: isinstance(rules, Bergen),
        Tip.ALIKE_WITH_A_DOUBLE: isinstance(rules, Bergen) and doubled,
        Tip.SEVENS: bool(rules.wild),
        Tip.BLANK: bool(rules.wild) and 0 in line.ends.values(),
        Tip.MATADORS: bool(rules.wild),
    }


def _of_the_sides(view: View, rules: Draw) -> dict[Tip, bool]:
    seat = view.turn or 0
    nearly_out = view.counts[seat] <= NEARLY_OUT
    passed = any(move is Stuck.PASS for _, move in view.history)
    return {
        Tip.PARTNER_PASSED: rules.teams and bool(view.passed_on((seat + 2) % rules.seats)),
        Tip.RIVAL_PASSED: rules.teams and bool(view.passed_on((seat + 1) % rules.seats)),
        Tip.PARTNER: rules.teams,
        Tip.CAPICUA: nearly_out and bool(rules.capicua),
        Tip.CHUCHAZO: nearly_out and bool(rules.chuchazo),
        Tip.KEY: nearly_out and isinstance(rules, Jamaican),
        Tip.WAYS_OUT: nearly_out and isinstance(rules, Brazilian),
        Tip.LOVE: isinstance(rules, Jamaican) and rules.love,
        Tip.EARLY: rules.early_bonus and not view.outcomes,
        Tip.PASS_BONUS: passed and bool(rules.pass_bonus) and "pass_bonus" not in rules.idle_options,
        Tip.NO_DRAWING: passed and not rules.stock(rules.undealt),
    }
