"""Perfect play for two seats once the boneyard is empty, when each knows the other's tiles."""

import numpy as np

from dominoes_qt.bots.search.simulator import Array

from .batch import Batch, points, results
from .ends import Lays
from .observation import best_of

MOST_TABLES = 60_000


def solve(batch: Batch, allowance: int = MOST_TABLES) -> Array | None:
    """What each side scores in each deal, or None if there are too many ways on to try them all."""
    over = batch.over()
    scored = np.zeros((batch.rules.sides, len(over)), np.int64)
    scored[:, over] = points(batch.rules, batch.remains()[:, over])
    if over.all():
        return scored
    batch = batch.only(np.flatnonzero(~over))
    side, lays = batch.turn, batch.observation().lays()
    # A table for each lay, and one for each pass.
    passes = np.setdiff1d(np.arange(len(batch.laid)), lays.deal)
    parents = np.concatenate([lays.deal, passes])
    if len(parents) > allowance:
        return None
    batch = batch.only(parents)
    batch.lay(Lays(np.arange(len(lays.deal)), lays.end, lays.opens))
    found = solve(batch, allowance - len(parents))
    if found is None:
        return None
    best = best_of(parents, results(batch.needed, found).worth(batch.rules, side))
    scored[:, np.flatnonzero(~over)[parents[best]]] = found[:, best]
    return scored
