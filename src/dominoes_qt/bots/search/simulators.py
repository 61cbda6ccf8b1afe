"""Which simulator a game gets."""

from dominoes_qt.rules import View

from .arrays.by_arrays import ByArrays, knows
from .by_rules import ByRules
from .chance import Chance
from .simulator import Insight, Simulator


def simulator_for(view: View, insight: Insight, seed: int) -> Simulator:
    kind = ByArrays if knows(view.rules, insight) else ByRules
    return kind(view, insight, Chance(seed))


def all_is_known(view: View) -> bool:
    return view.rules.seats == 2 and not view.boneyard
