"""Trying each of a seat's lays on the same deals."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.rules import Lay, View

from .batch import Batch
from .masks import Array
from .outlook import Lays

RACE_STEEPNESS = 1.8
RACE_SLACK = 0.6


def as_lays(view: View, moves: Sequence[Lay], deals: int) -> Lays:
    """Each move on a run of `deals` deals of its own."""
    ends = view.line.ends if view.line else {}
    places = np.repeat([list(ends).index(move.end) for move in moves], deals)
    opens = np.repeat([move.tile.other(ends[move.end]) for move in moves], deals)
    return Lays(np.arange(len(opens)), places, opens)


def tried(view: View, batch: Batch, moves: Sequence[Lay]) -> Batch:
    """All the deals after the first move, then all of them after the second, and so on."""
    deals = len(batch.laid)
    batch = batch.only(np.tile(np.arange(deals), len(moves)))
    batch.lay(as_lays(view, moves, deals))
    return batch


def margin(points: Array, side: int) -> Array:
    """A side's points less the mean of the others'. Sides are along the first axis."""
    return np.asarray(points[side] - (points.sum(axis=0) - points[side]) / (len(points) - 1))


def match_chance(view: View, points: Array, side: int) -> Array:
    """A side's chance of the match once these points are added.

    If hands fall to each side alike and their points are exponential, the square root of the number of
    hands that a side still needs is close to normal, with a spread that does not depend on the score.
    """
    rules = view.rules
    needed = rules.target - (points.T + view.scores).T
    usual_win = 1.5 * rules.top * rules.seats
    odds = np.exp(-RACE_STEEPNESS * np.sqrt(needed.clip(min=0) / usual_win + RACE_SLACK))
    return np.asarray(np.where(needed.min(axis=0) <= 0, needed[side] <= 0, odds[side] / odds.sum(axis=0)))
