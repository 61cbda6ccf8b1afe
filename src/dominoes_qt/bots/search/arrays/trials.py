"""Trying each of a seat's lays on the same deals."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import place
from dominoes_qt.rules import Lay, Lead, View
from dominoes_qt.rules.line import ENDS

from .batch import Batch, remembered
from .ends import Ends, Lays


def as_lays(view: View, moves: Sequence[Lay]) -> Lays:
    """Each move on a deal of its own."""
    opens = [view.line_after(move).ends[move.end] for move in moves]
    return Lays(np.arange(len(moves)), np.array([ENDS.index(move.end) for move in moves]), np.array(opens))


def tried(clues: Clues, batch: Batch, moves: Sequence[Lead | Lay]) -> Batch:
    """All the deals after the first move, then all of them after the second, and so on."""
    view, rules, deals = clues.view, batch.rules, len(batch.laid)
    batch = batch.only(np.tile(np.arange(deals), len(moves)))
    batch.ends = Ends.of(rules, list(map(view.line_after, moves)), deals)
    batch.memory = remembered(
        [clues.memory.after(rules, batch.turn, move, view.line) for move in moves], deals
    )
    counted = np.repeat([view.points_for(move) for move in moves], deals)
    capicua = [isinstance(move, Lay) and view.line_after(move).was_joined_by(move) for move in moves]
    batch.give_up(
        np.arange(len(batch.laid)),
        np.repeat([place(move.tile) for move in moves], deals),
        counted if rules.counts_ends else None,
        np.repeat(capicua, deals),
    )
    return batch
