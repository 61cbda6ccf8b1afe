"""What a hand's moves have shown of the hidden tiles.

A seat that draws or passes holds nothing that fits, so each face-down tile has tiles that it cannot be.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dominoes_qt.rules import Lay, Lead, Line, Stuck, View

from .masks import Array, mask, tile_set


@dataclass(slots=True)
class Back:
    """A tile that came to a seat face down."""

    seat: int
    barred: int


class Showing(NamedTuple):
    """Another seat laid a tile, and this is how the table stood just before."""

    seat: int
    move: Lead | Lay
    line: Line | None
    stock: int
    held_by: list[list[int]]
    """For each seat, what each of its tiles could not be."""
    backs: list[int]
    """Every back that the seat had taken by then."""
    sources: list[int]
    """Those of them that the tile could have been."""


class Clues:
    def __init__(self, view: View, *, mind_the_lead: bool = True) -> None:
        rules = view.rules
        self.view, self.tiles = view, tile_set(rules.set)
        barred = _outranking(view) if mind_the_lead else 0
        others = [seat for seat in range(rules.seats) if seat != view.seat]
        self.backs = [Back(seat, barred) for seat in others for _ in range(rules.hand_size)]
        self.showings: list[Showing] = []
        self.held_by = [[barred] * rules.hand_size for _ in range(rules.seats)]
        self._stock = rules.stock(rules.undealt)
        for seat, move, line in view.replayed():
            if not isinstance(move, Stuck):
                self._shown(seat, move, line)
            elif line:
                self._stuck(seat, move, mask(filter(line.fits, rules.tiles)))

    def room(self, held_by: list[list[int]], deals: int) -> Array:
        """As in `Observation`, the same for each deal."""
        room = [(~self.tiles.spread(np.array(barred, np.int64))).sum(axis=1) for barred in held_by]
        return np.array(room, np.int8)[:, :, None].repeat(deals, axis=2)

    def lacking(self, seat: int) -> set[int]:
        """The numbers that none of a seat's tiles can carry."""
        suits = enumerate(self.tiles.carrying[:-1].tolist())
        return {number for number, suit in suits if all(suit & ~barred == 0 for barred in self.held_by[seat])}

    def _stuck(self, seat: int, move: Stuck, fitting: int) -> None:
        self.held_by[seat] = [barred | fitting for barred in self.held_by[seat]]
        for back in self.backs:
            back.barred |= fitting if back.seat == seat else 0
        if move is Stuck.DRAW:
            self._stock -= 1
            self.held_by[seat].append(0)
            self.backs += [Back(seat, 0)] if seat != self.view.seat else []

    def _shown(self, seat: int, move: Lead | Lay, line: Line | None) -> None:
        bit = mask([move.tile])
        if backs := [number for number, back in enumerate(self.backs) if back.seat == seat]:
            sources = [number for number in backs if not self.backs[number].barred & bit]
            held_by = [list(barred) for barred in self.held_by]
            self.showings.append(Showing(seat, move, line, self._stock, held_by, backs, sources))
        self.held_by[seat].remove(next(barred for barred in self.held_by[seat] if not barred & bit))


def _outranking(view: View) -> int:
    """The tiles that nobody was dealt, or they would have led."""
    if view.line is None or view.free_lead:
        return 0
    return mask(tile for tile in view.rules.tiles if tile.rank > view.line.lead.tile.rank)
