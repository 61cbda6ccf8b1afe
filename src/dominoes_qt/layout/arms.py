"""The path of one arm of the line, measured in half-tiles from the centre of the tile that it grows from.

R runs right and winds downwards, and D goes down and then left. L and U are the same, turned half round.
A tile's place depends only on the tiles before it, so growth moves nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import atan2, degrees

from dominoes_qt.rules import D, End, L, R, Tile, U

from .shapes import Spot

TURNED = {R: 1, D: 1, L: -1, U: -1}
ROW_PITCH = 3
OVERHANG = 1.5
"""Two doubles at a corner reach this far past the last straight tile."""

Reach = Mapping[int, float]
"""How far a row may run each way."""


@dataclass(frozen=True, slots=True)
class Step:
    """One tile of an arm."""

    x: float
    y: float
    """The centre of its open half, or of all of a double."""
    double: bool
    run: int = 1
    """Which way its row runs: 1 to the right, -1 to the left."""
    descending: bool = False
    off_double: bool = False
    """It descends from the end of a double, and so is half a step lower already."""
    cornered: bool = False
    """It is the spinner, seen from U or D, where there is no way on but down."""

    @property
    def heading(self) -> tuple[int, int]:
        return (0, 1) if self.descending else (self.run, 0)

    def followed(self, double: bool, reach: Reach) -> "Step":
        """A double never turns a corner: it lies across the tile that it joins."""
        if double and not self.cornered:
            dx, dy = self.heading
            return replace(self, x=self.x + dx, y=self.y + dy, double=True)
        sideways = 2.5 if self.double else 2
        if self.descending:
            run = -self.run
            if self.double or self.off_double:
                return Step(self.x + run * sideways, self.y, False, run)
            return Step(self.x + run, self.y + 1, False, run)
        if not self.cornered and self.x * self.run + 2.5 <= reach[self.run]:
            return Step(self.x + 2 * self.run, self.y, False, self.run)
        return Step(self.x, self.y + sideways, False, self.run, descending=True, off_double=self.double)

    def depth(self, reach: Reach) -> float:
        """How far down the arm reaches, counting the row that its next tile would start."""
        ahead = self.followed(False, reach)
        row = ahead.followed(False, reach) if ahead.descending else ahead
        return max(row.y + 1, self.y + 1.5 if self.descending and not self.double else 0)


class Arm:
    def __init__(self, end: End, root: Tile, number: int, tiles: Sequence[Tile], reach: Reach) -> None:
        """It grows from the half of `root` that shows `number`."""
        self._turned, self._number, self._tiles, self._reach = TURNED[end], number, tiles, reach
        self._path = [Step(0 if root.is_double else 0.5, 0, root.is_double, cornered=end in (U, D))]
        for tile in tiles:
            self._path.append(self._path[-1].followed(tile.is_double, reach))

    @property
    def depth(self) -> float:
        return max(step.depth(self._reach) for step in self._path)

    @property
    def breadth(self) -> float:
        return max(abs(step.x) for step in self._path)

    def spots(self, root: Spot) -> dict[Tile, Spot]:
        spots, number = {}, self._number
        for tile, step in zip(self._tiles, self._path[1:], strict=True):
            number = tile.other(number)
            spots[tile] = self._spot(root, step, high_outwards=number == tile.high)
        return spots

    def next_spot(self, root: Spot, double: bool) -> Spot:
        return self._spot(root, self._path[-1].followed(double, self._reach), high_outwards=True)

    def _spot(self, root: Spot, step: Step, *, high_outwards: bool) -> Spot:
        dx, dy = step.heading
        back, length = 0 if step.double else 0.5, self._turned * root.size
        angle = round(degrees(atan2(dx * self._turned, -dy * self._turned)))
        angle += 90 if step.double else 0 if high_outwards else 180
        x, y = root.x + (step.x - back * dx) * length, root.y + (step.y - back * dy) * length
        return Spot(x, y, root.size, angle % 360)
