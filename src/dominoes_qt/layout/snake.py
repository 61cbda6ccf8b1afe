"""The line as it winds over the table.

The lead lies in the middle, until a spinner takes its place. Two arms have half of the table each; round a
spinner, four have a quarter each, so that L is always to its left and U above it. When an arm runs out of
table the whole line slides, and at last shrinks, as little as it must.
"""

from dominoes_qt.rules import D, End, L, Lead, Line, R, Tile, U

from .arms import OVERHANG, ROW_PITCH, Arm
from .shapes import FLAT, UPRIGHT, Rect, Spot

MAGNIFICATIONS = (2, 1.5)
"""For a player who needs large text, a short line is drawn larger, at the price of shrinking twice."""
LENGTH_A_TILE = 68 / 28
"""In half-tiles, with the room lost at corners and some to spare for one arm outgrowing the other."""
CROSS = (19, 9)
"""The least room round a spinner, in half-tiles. Any narrower, and a corner could reach a neighbour's arm."""
CLEAR_OF_THE_STEM, SHORT_OF_THE_MIDDLE = -2.75, -1.5
"""How far back towards the spinner the rows of R and of D may run."""
REWIND_AT = 0.85
"""A cross that has shrunk to this share is wound again, in the longer rows that now fit."""


class Snake:
    """One line laid out in one area."""

    def __init__(
        self, line: Line, area: Rect, lead_x: float, largest: float, most_tiles: int, *, magnify: bool
    ) -> None:
        left, right = lead_x - area.x, area.right - lead_x
        if line.spinner:
            size = min(largest, 2 * min(left, right) / CROSS[0], area.height / CROSS[1])
        else:
            size = tile_size(area, largest, most_tiles)
        while True:
            self._root, self._arms = _wound(line, left / size - OVERHANG, right / size - OVERHANG)
            above, below = (self._depth(*ends) for ends in ((L, U), (R, D)))
            fits = area.height / (above + below)
            if fits >= REWIND_AT * size or not line.spinner:
                break
            size *= REWIND_AT
        if magnify:
            # Room is kept for one more tile at each end.
            room = min(min(left, right) / (max(arm.breadth for arm in self._arms.values()) + 2.5), fits)
            size *= next((times for times in MAGNIFICATIONS if size * times <= room), 1)
        size, root = min(size, fits), self._root
        y = min(max(area.centre[1], area.y + above * size), area.bottom - below * size)
        angle = UPRIGHT if root.tile.is_double else FLAT if root.right > root.left else -FLAT
        self._middle = Spot(lead_x, y, size, angle)

    def spots(self) -> dict[Tile, Spot]:
        spots = {self._root.tile: self._middle}
        for arm in self._arms.values():
            spots |= arm.spots(self._middle)
        return spots

    def next_spot(self, end: End, double: bool) -> Spot:
        return self._arms[end].next_spot(self._middle, double)

    def _depth(self, *ends: End) -> float:
        return max(arm.depth for end, arm in self._arms.items() if end in ends)


def _wound(line: Line, left: float, right: float) -> tuple[Lead, dict[End, Arm]]:
    """The tile in the middle, and the arms that grow from it with so much room on each side."""
    tiles, spinner = dict(line.arms), line.spinner
    if spinner is None:
        root, reaches = line.lead, {L: {1: left, -1: right}, R: {1: right, -1: left}}
    else:
        root, chain = Lead(*spinner), line.from_left_to_right
        tiles[L], tiles[R] = chain[: chain.index(spinner)][::-1], chain[chain.index(spinner) + 1 :]
        reaches = {
            L: {1: left, -1: CLEAR_OF_THE_STEM},
            R: {1: right, -1: CLEAR_OF_THE_STEM},
            U: {1: SHORT_OF_THE_MIDDLE, -1: right},
            D: {1: SHORT_OF_THE_MIDDLE, -1: left},
        }
    return root, {
        end: Arm(end, root.tile, root.left if end == L else root.right, tiles.get(end, ()), reach)
        for end, reach in reaches.items()
    }


def tile_size(area: Rect, largest: float, most_tiles: int) -> float:
    """The largest tile with which so many, grown evenly both ways, fit without moving."""

    def size_in(rows: int) -> float:
        length = LENGTH_A_TILE * most_tiles / rows + OVERHANG
        return min(area.height / (rows * ROW_PITCH - 0.9), area.width / length)

    return min(largest, max(size_in(rows) for rows in range(3, 13, 2)))
