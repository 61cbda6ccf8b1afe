"""The tiles on the table: a lead, and an arm growing from it towards each named end."""

from collections.abc import Mapping
from dataclasses import dataclass

from .moves import End, Lay, Lead
from .tiles import Tile


@dataclass(frozen=True, slots=True)
class Line:
    lead: Lead
    arms: Mapping[End, tuple[Tile, ...]]
    ends: Mapping[End, int]
    """The number that each open end shows."""

    @staticmethod
    def start(lead: Lead) -> "Line":
        return Line(lead, {End.L: (), End.R: ()}, {End.L: lead.left, End.R: lead.right})

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.lead.tile, *(tile for arm in self.arms.values() for tile in arm))

    def fits(self, tile: Tile) -> bool:
        return any(number in tile for number in self.ends.values())

    def lays(self, tiles: tuple[Tile, ...]) -> tuple[Lay, ...]:
        ends = self.ends.items()
        return tuple([Lay(tile, end) for tile in tiles for end, number in ends if number in tile])

    def after(self, lay: Lay) -> "Line":
        tile, end = lay.tile, lay.end
        return Line(
            self.lead,
            {**self.arms, end: (*self.arms[end], tile)},
            {**self.ends, end: tile.other(self.ends[end])},
        )
