"""What a choice was worth, and how a hand stood. Both give the same answer every time."""

from math import ceil

import numpy as np

from dominoes_qt import bots
from dominoes_qt.bots.search.simulator import MATCH, Array, Insight, Results
from dominoes_qt.bots.search.simulators import all_is_known, simulator_for
from dominoes_qt.bots.winning import sure_wins
from dominoes_qt.rules import Lay, Lead, Move, Stuck, View

from .findings import Reason, Verdict

DEALS = 800
SHUFFLES = 200
NOISE = 3
"""In standard errors."""
TRIFLE = 2.0
"""In points. The play-outs are not perfect play, so a smaller difference may be their own fault."""
SMALL_TRIFLE = 0.25
"""The same, where a whole hand is worth a point or two."""
STAKES = {1: Reason.WINS_THE_MATCH, 0: Reason.SAVES_THE_MATCH}


def judge(view: View, move: Move) -> Verdict | None:
    """None if there was no real choice."""
    moves, seat, side = bots.choices(view), view.turn or 0, view.side_on_turn
    if len(moves) < 2 or isinstance(move, Stuck):
        return None
    made, certain = _place(view, move), _solved(view)
    found = certain or _played_out(view, moves, DEALS)
    margins, results = view.rules.margin(found.points, side), _sure_results(view, certain)
    gains = margins - margins[made]
    worths = MATCH * results + gains.mean(axis=1)
    if certain is None:
        # Near the end of a match, a lay that gives up points may be the likelier way to win it.
        chances = found.chance(view, side).mean(axis=1)
        worths[chances < chances[made]] = -np.inf
    best = int(worths.argmax())
    cost = float(gains[best].mean())
    if results[best] > results[made]:
        return Verdict(seat, moves[best], max(cost, 0), True, STAKES[results[best]])
    if cost <= 0 or results[made] > 0:
        return Verdict(seat, None, 0, False)
    trifle = TRIFLE if view.rules.scores_pips else SMALL_TRIFLE
    doubt = 0 if certain else max(trifle, NOISE * gains[best].std() / gains.shape[1] ** 0.5)
    return Verdict(seat, moves[best], cost, bool(cost > doubt))


def stake_of(view: View, move: Move) -> Reason | None:
    """What the move is sure to do for the match, that some other would not."""
    if len(bots.choices(view)) < 2 or isinstance(move, Stuck):
        return None
    results = _sure_results(view, _solved(view))
    result = results[_place(view, move)]
    return STAKES[result] if result > results.min() else None


def prospects(view: View) -> tuple[float, ...]:
    """Each side's expected margin, given the hands of a face-up view but not the order of its boneyard."""
    if view.outcome:
        points = np.array(view.outcome.points)
    else:
        points = _played_out(view, [], SHUFFLES).points.mean(axis=(1, 2)) + view.counted
    return tuple(float(view.rules.margin(points, side)) for side in range(view.rules.sides))


def _played_out(view: View, moves: list[Lead | Lay], deals: int) -> Results:
    simulator = simulator_for(view, Insight.CHOICES, 0)
    deals = ceil(deals / simulator.thrift)
    simulator.guess(deals)
    return simulator.play_out(moves, range(deals))


def _solved(view: View) -> Results | None:
    return simulator_for(view, Insight.CHOICES, 0).solve(bots.choices(view)) if all_is_known(view) else None


def _place(view: View, move: Lead | Lay) -> int:
    return list(map(view.effect, bots.choices(view))).index(view.effect(move))


def _sure_results(view: View, certain: Results | None) -> Array:
    """As `Results.for_the_match`, for each choice. With tiles hidden, only a win at once is sure."""
    if certain:
        return certain.for_the_match(view.side_on_turn)[:, 0]
    moves = bots.choices(view)
    wins = sure_wins(view, moves)
    return np.array([int(move in wins) for move in moves])
