"""The line as it winds over the table.

The lead lies in the middle. R runs right and winds downwards; L is the same path turned half round. A tile's
place depends only on the tiles before it, so growth moves nothing, unless an arm runs out of table: then the
whole line slides, and at last shrinks, as little as it must.

Paths are measured in half-tiles from the lead's centre.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import atan2, degrees

from dominoes_qt.rules import End, Line, Tile

from .shapes import FLAT, UPRIGHT, Rect, Spot

TURNED = {End.R: 1, End.L: -1}
ROW_PITCH = 3
MAGNIFICATIONS = (2, 1.5)
"""For a player who needs large text, a short line is drawn larger, at the price of shrinking twice."""
LONGEST_LINE = 68
"""A full set's length, with the room lost at corners and some to spare for one arm outgrowing the other."""
OVERHANG = 1.5
"""Two doubles at a corner reach this far past the last straight tile."""

Reach = Mapping[int, float]
"""How far a row may run each way."""


@dataclass(frozen=True, slots=True)
class Tip:
    """The last tile of an arm."""

    x: float
    y: float
    """The centre of its open half, or of all of a double."""
    double: bool
    run: int = 1
    """Which way its row runs: 1 to the right, -1 to the left."""
    descending: bool = False
    off_double: bool = False
    """It descends from the end of a double, and so is half a step lower already."""

    @property
    def heading(self) -> tuple[int, int]:
        return (0, 1) if self.descending else (self.run, 0)

    def followed(self, double: bool, reach: Reach) -> "Tip":
        """A double never turns a corner: it lies across the tile that it joins."""
        if double:
            dx, dy = self.heading
            return replace(self, x=self.x + dx, y=self.y + dy, double=True)
        sideways = 2.5 if self.double else 2
        if self.descending:
            run = -self.run
            if self.double or self.off_double:
                return Tip(self.x + run * sideways, self.y, False, run)
            return Tip(self.x + run, self.y + 1, False, run)
        if self.x * self.run + 2.5 <= reach[self.run]:
            return Tip(self.x + 2 * self.run, self.y, False, self.run)
        return Tip(self.x, self.y + sideways, False, self.run, descending=True, off_double=self.double)

    def depth(self, reach: Reach) -> float:
        """How far down the arm reaches, counting the row that its next tile would start."""
        ahead = self.followed(False, reach)
        row = ahead.followed(False, reach) if ahead.descending else ahead
        return max(row.y + 1, self.y + 1.5 if self.descending and not self.double else 0)


class Snake:
    """One line laid out in one area."""

    def __init__(self, line: Line, area: Rect, lead_x: float, largest: float, *, magnify: bool) -> None:
        self._line = line
        self._size = tile_size(area, largest)
        left, right = (room / self._size - OVERHANG for room in (lead_x - area.x, area.right - lead_x))
        self._reach = {End.R: {1: right, -1: left}, End.L: {1: left, -1: right}}
        self._paths = {end: self._walk(end) for end in line.arms}
        above, below = (self._depth(end) for end in (End.L, End.R))
        if magnify:
            # Room is kept for one more tile at each end.
            across = max(abs(tip.x) for path in self._paths.values() for tip in path) + 2.5
            fits = min(min(lead_x - area.x, area.right - lead_x) / across, area.height / (above + below))
            self._size *= next((times for times in MAGNIFICATIONS if self._size * times <= fits), 1)
        self._size = min(self._size, area.height / (above + below))
        self._x, middle = lead_x, area.centre[1]
        self._y = min(max(middle, area.y + above * self._size), area.bottom - below * self._size)

    def spots(self) -> dict[Tile, Spot]:
        lead = self._line.lead
        angle = UPRIGHT if lead.tile.is_double else FLAT if lead.right > lead.left else -FLAT
        spots = {lead.tile: Spot(self._x, self._y, self._size, angle)}
        for end, number in ((End.L, lead.left), (End.R, lead.right)):
            for tile, tip in zip(self._line.arms[end], self._paths[end][1:], strict=True):
                number = tile.other(number)
                spots[tile] = self._spot(end, tip, high_outwards=number == tile.high)
        return spots

    def next_spot(self, end: End, double: bool) -> Spot:
        return self._spot(end, self._paths[end][-1].followed(double, self._reach[end]), high_outwards=True)

    def _depth(self, end: End) -> float:
        return max(tip.depth(self._reach[end]) for tip in self._paths[end])

    def _walk(self, end: End) -> list[Tip]:
        double = self._line.lead.tile.is_double
        path = [Tip(0 if double else 0.5, 0, double)]
        for tile in self._line.arms[end]:
            path.append(path[-1].followed(tile.is_double, self._reach[end]))
        return path

    def _spot(self, end: End, tip: Tip, *, high_outwards: bool) -> Spot:
        dx, dy = tip.heading
        back = 0 if tip.double else 0.5
        turned = TURNED[end]
        angle = round(degrees(atan2(dx * turned, -dy * turned)))
        angle += 90 if tip.double else 0 if high_outwards else 180
        step = turned * self._size
        return Spot(
            self._x + (tip.x - back * dx) * step,
            self._y + (tip.y - back * dy) * step,
            self._size,
            angle % 360,
        )


def tile_size(area: Rect, largest: float) -> float:
    """The largest tile with which a full set, grown evenly both ways, fits without moving."""

    def size_in(rows: int) -> float:
        return min(area.height / (rows * ROW_PITCH - 0.9), area.width / (LONGEST_LINE / rows + OVERHANG))

    return min(largest, max(size_in(rows) for rows in range(3, 13, 2)))
