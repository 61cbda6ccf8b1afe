"""What a hand's moves have shown of the hidden tiles.

A seat that draws or passes holds nothing that fits, so each face-down tile has tiles that it cannot be.
"""

from dataclasses import dataclass
from typing import NamedTuple

from dominoes_qt.rules import Lay, Lead, Line, Stuck, Tile, View

from .masks import mask, suits
from .teamwork import Memory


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
    memory: Memory
    held_by: list[list[int]]
    """For each seat, what each of its tiles could not be."""
    backs: list[int]
    """Every back that the seat had taken by then."""
    sources: list[int]
    """Those of them that the tile could have been."""


class Clues:
    def __init__(self, view: View, *, mind_the_lead: bool = True) -> None:
        rules = view.rules
        self.view = view
        barred = _outranking(view) if mind_the_lead else 0
        others = [seat for seat in range(rules.seats) if seat != view.seat]
        self.backs = [Back(seat, barred) for seat in others for _ in range(rules.hand_size)]
        self.showings: list[Showing] = []
        self.held_by = [[barred] * rules.hand_size for _ in range(rules.seats)]
        self._stock = rules.stock(rules.undealt)
        self.memory = Memory.blank(rules)
        for made, (seat, move, line) in enumerate(view.replayed()):
            if not isinstance(move, Stuck):
                self._shown(seat, move, line)
            elif line and move is not Stuck.STOP:
                lays = rules.lays(line, view.history[:made], seat, rules.tiles)
                self._stuck(seat, move, mask({lay.tile for lay in lays}))
            self.memory = self.memory.after(rules, seat, move, line)

    def lacking(self, seat: int) -> set[int]:
        """The numbers that none of a seat's tiles can carry."""
        every = enumerate(suits(self.view.rules.set))
        return {number for number, suit in every if all(suit & ~barred == 0 for barred in self.held_by[seat])}

    def in_other_hands(self) -> list[Tile]:
        """The unseen tiles that need not be in the boneyard."""
        bars = {barred for seat, held in enumerate(self.held_by) if seat != self.view.seat for barred in held}
        return [tile for tile in self.view.unseen if any(mask([tile]) & ~barred for barred in bars)]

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
            self.showings.append(Showing(seat, move, line, self._stock, self.memory, held_by, backs, sources))
        self.held_by[seat].remove(next(barred for barred in self.held_by[seat] if not barred & bit))


def _outranking(view: View) -> int:
    if view.line is None or view.free_lead:
        return 0
    return mask(view.rules.outranking(view.line.lead.tile))
