"""The sampler: each lay is played out by the tips on the same guessed deals, and the best mean wins."""

from collections.abc import Sequence
from math import ceil

from dominoes_qt.rules import Lay, Lead, View

from .simulator import Insight
from .simulators import simulator_for


def choose(
    view: View, moves: Sequence[Lead | Lay], seed: int, *, deals: int, mind_the_lead: bool
) -> Lead | Lay:
    simulator = simulator_for(view, Insight.LEAD if mind_the_lead else Insight.PASSES, seed)
    deals = ceil(deals / simulator.thrift)
    simulator.guess(deals)
    margins = view.rules.margin(simulator.play_out(moves, range(deals)).points, view.side_on_turn)
    return moves[int(margins.mean(axis=1).argmax())]
