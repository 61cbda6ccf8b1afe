"""The expert: its policy plays each lay out, on deals weighed by what the other seats chose to lay."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.rules import Lay, Lead, View

from .simulator import Array, Insight, Results
from .simulators import all_is_known, simulator_for

ROUNDS = (400, 600, 600)
"""The play-outs in each round, shared among the lays that are still in the running."""
FEWEST_DEALS = 2
OUT_OF_THE_RUNNING = 2.0
"""In standard errors behind the best."""
FIRST_GLANCE = 80
"""The policy's own opinion counts for as much as this many play-outs."""


def choose(view: View, moves: Sequence[Lead | Lay], seed: int) -> Lead | Lay:
    simulator, side = simulator_for(view, Insight.CHOICES, seed), view.side_on_turn
    if all_is_known(view) and (certain := simulator.solve(moves)):
        return moves[int(certain.worth(view.rules, side).argmax())]
    rounds = [max(play_outs // simulator.thrift, 2 * FEWEST_DEALS) for play_outs in ROUNDS]
    simulator.guess(sum(rounds) // 2)
    glance, running = simulator.glance(moves), np.arange(len(moves))
    found = Results(np.zeros((view.rules.sides, len(moves), 0)), np.zeros((len(moves), 0)))
    for play_outs in rounds:
        done = found.winners.shape[1]
        deals = range(done, done + max(play_outs // len(running), FEWEST_DEALS))
        more = simulator.play_out([moves[number] for number in running.tolist()], deals)
        found = Results(*(np.concatenate(both, axis=-1) for both in zip(found, more, strict=True)))
        worths = _in_points(view, found, side)
        weight = worths.shape[1] + FIRST_GLANCE
        means = (worths.sum(axis=1) + FIRST_GLANCE * glance[running]) / weight
        best = running[means.argmax()]
        doubt = (worths - worths[means.argmax()]).std(axis=1) / np.sqrt(weight)
        close = means.max() - means <= OUT_OF_THE_RUNNING * doubt
        running, found = running[close], Results(found.points[:, close], found.winners[close])
        if len(running) == 1:
            break
    return moves[int(best)]


def _in_points(view: View, found: Results, side: int) -> Array:
    """The chance of the match, on the scale of the margin so that it can be set beside the glance."""
    chances, margins = found.chance(view, side), view.rules.margin(found.points, side)
    return np.asarray(chances * margins.std() / chances.std() if chances.std() > 1e-12 else margins)
