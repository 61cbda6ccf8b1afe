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


class Line(NamedTuple):
    lead: Lead
    laid: tuple[Lay, ...]
    ends: Ends

    @staticmethod
    def start(lead: Lead) -> "Line":
        return Line(lead, (), showing((lead.left, lead.right)))

    @property
    def arms(self) -> Mapping[End, tuple[Tile, ...]]:
        return {end: tuple(lay.tile for lay in self.laid if lay.end is end) for end in self.ends}

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.lead.tile, *(lay.tile for lay in self.laid))

    def fits(self, tile: Tile) -> bool:
        return bool(self.ends.ways(tile))

    def lays(self, tiles: tuple[Tile, ...]) -> tuple[Lay, ...]:
        return sum(map(self.ends.ways, tiles), ())

    def after(self, lay: Lay) -> "Line":
        return Line(self.lead, (*self.laid, lay), self.ends.after(lay))
