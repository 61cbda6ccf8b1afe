"""The tiles on the table: a lead, and an arm growing from it towards each named end."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .moves import End, Lay, Lead
from .tiles import Tile


class Ends(dict[End, int]):
    """The number that each open end shows. There is one of each, which remembers what it has worked out."""

    def __init__(self, numbers: tuple[int, ...]) -> None:
        super().__init__(zip(End, numbers, strict=False))
        self.ways = cache(self._ways)
        self.after = cache(self._after)

    def __reduce__(self) -> tuple[object, ...]:
        return showing, (tuple(self.values()),)

    def _ways(self, tile: Tile) -> tuple[Lay, ...]:
        return tuple(Lay(tile, end) for end, number in self.items() if number in tile)

    def _after(self, lay: Lay) -> "Ends":
        return showing(tuple((self | {lay.end: lay.tile.other(self[lay.end])}).values()))


@cache
def showing(numbers: tuple[int, ...]) -> Ends:
    return Ends(numbers)


class Tip(NamedTuple):
    """What lies at an open end."""

    number: int
    halves: int
    """How many times the count takes that number: twice for a double, and not at all on an empty U or D."""
    spinner: bool
    """It is a bare long side of the spinner."""


class Line(NamedTuple):
    lead: Lead
    laid: tuple[Lay, ...]
    ends: Ends
    spins: bool
    """Its first double is a spinner."""

    @staticmethod
    def start(lead: Lead, spins: bool = False) -> "Line":
        return Line(lead, (), showing((lead.left, lead.right)), spins)

    @property
    def arms(self) -> Mapping[End, tuple[Tile, ...]]:
        """L and R grow from the lead, and U and D from the spinner."""
        return {end: tuple(lay.tile for lay in self.laid if lay.end is end) for end in self.ends}

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.lead.tile, *(lay.tile for lay in self.laid))

    @property
    def from_left_to_right(self) -> tuple[Tile, ...]:
        arms = self.arms
        return (*reversed(arms[End.L]), self.lead.tile, *arms[End.R])

    @property
    def spinner(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.is_double), None) if self.spins else None

    @property
    def tips(self) -> Mapping[End, Tip]:
        last, spinner = dict.fromkeys((End.L, End.R), self.lead.tile), self.spinner
        last.update((end, tile) for tile, end in self.laid)
        return {
            end: Tip(number, 1 + last[end].is_double, last[end] == spinner)
            if end in last
            else Tip(number, 0, False)
            for end, number in self.ends.items()
        }

    @property
    def counted(self) -> Mapping[End, int]:
        """What each end that counts adds to the count, from L to D."""
        if not self.laid:
            return self.ends
        return {end: tip.number * tip.halves for end, tip in self.tips.items() if tip.halves}

    @property
    def terms(self) -> tuple[int, ...]:
        return tuple(self.counted.values())

    @property
    def total(self) -> int:
        """The count of the ends."""
        return sum(self.terms)

    def fits(self, tile: Tile) -> bool:
        return bool(self.ends.ways(tile))

    def lays(self, tiles: tuple[Tile, ...]) -> tuple[Lay, ...]:
        return sum(map(self.ends.ways, tiles), ())

    def is_capicua(self, lay: Lay) -> bool:
        """A last tile laid so could have gone on L by one number, and on R by the other."""
        either = lay.tile == Tile.of(self.ends[End.L], self.ends[End.R])
        return either and lay.end in (End.L, End.R) and not lay.tile.is_double

    def after(self, lay: Lay) -> "Line":
        lead, laid, ends, spins = self
        line = tuple.__new__(Line, (lead, (*laid, lay), ends.after(lay), spins))
        spinner = line.spinner if spins and End.U not in ends else None
        if spinner and not any(tip.spinner for tip in line.tips.values()):
            return line._replace(ends=showing((*line.ends.values(), spinner.high, spinner.high)))
        return line
