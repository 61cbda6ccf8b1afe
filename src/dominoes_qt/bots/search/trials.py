"""Trying each of a seat's lays on the same deals."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.rules import End, Lay, Lead, View

from .batch import Batch
from .ends import Ends, Lays
from .masks import Array, place

RACE_STEEPNESS = 1.8
RACE_SLACK = 0.6


def as_lays(view: View, moves: Sequence[Lay]) -> Lays:
    """Each move on a deal of its own."""
    opens = [view.line_after(move).ends[move.end] for move in moves]
    return Lays(
        np.arange(len(moves)), np.array([list(End).index(move.end) for move in moves]), np.array(opens)
    )


def tried(view: View, batch: Batch, moves: Sequence[Lead | Lay]) -> Batch:
    """All the deals after the first move, then all of them after the second, and so on."""
    rules, line, deals = view.rules, view.line, len(batch.laid)
    batch = batch.only(np.tile(np.arange(deals), len(moves)))
    batch.ends = Ends.of(rules, [view.line_after(move) for move in moves], deals)
    counted = np.repeat([view.points_for(move) for move in moves], deals)
    capicua = [line is not None and isinstance(move, Lay) and line.is_capicua(move) for move in moves]
    batch.give_up(
        np.arange(len(batch.laid)),
        np.repeat([place(move.tile) for move in moves], deals),
        counted if rules.scoring.counts_ends else None,
        np.repeat(capicua, deals),
    )
    return batch


def margin(points: Array, side: int) -> Array:
    """A side's points less the mean of the others'. Sides are along the first axis."""
    return np.asarray(points[side] - (points.sum(axis=0) - points[side]) / (len(points) - 1))


def match_result(needed: tuple[int, ...], points: Array, side: int) -> Array:
    """1 where these points win the match for the side, -1 where they lose it, and otherwise 0."""
    reached = (needed <= points.T).T
    return np.where(reached[side], 1, np.where(reached.any(axis=0), -1, 0))


def match_chance(view: View, points: Array, side: int) -> Array:
    """A side's chance of the match once these points are added.

    If hands fall to each side alike and their points are exponential, the square root of the number of
    hands that a side still needs is close to normal, with a spread that does not depend on the score.
    """
    rules = view.rules
    needed = rules.target - (points.T + view.scores).T
    usual_win = 1.5 * rules.set * rules.seats
    odds = np.exp(-RACE_STEEPNESS * np.sqrt(needed.clip(min=0) / usual_win + RACE_SLACK))
    return np.asarray(np.where(needed.min(axis=0) <= 0, needed[side] <= 0, odds[side] / odds.sum(axis=0)))
