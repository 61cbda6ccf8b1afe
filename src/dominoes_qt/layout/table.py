"""Where each tile of a seat's view lies in a room."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import cos, dist, sin, sqrt

from dominoes_qt.rules import D, End, L, Lay, Lead, R, Tile, U, View

from .arms import TURNED
from .camera import Camera
from .chairs import chairs
from .room import TARGET, Room
from .rows import arrange
from .shapes import FLAT, Rect, Spot
from .snake import SMALL_SET, Snake, shape_of
from .sorting import Sorting

LIFT = 0.3
"""How far a playable tile stands above the hand, as a share of its size."""
LARGEST_IN_HAND, LARGEST_IN_LINE, LARGEST_IN_RACK = 66, 66, 28
LARGEST_IN_PILE, LARGEST_SET_ASIDE, LARGEST_IN_SHUFFLE = 24, 15, 40
GOLDEN_ANGLE = 2.39996
HEADINGS = {L: (-1, 0), R: (1, 0), U: (0, -1), D: (0, 1)}


class Pile(StrEnum):
    BONEYARD = "boneyard"
    LINE = "line"


@dataclass(frozen=True, slots=True)
class Placed:
    owner: int | Pile
    """The seat that holds it, or the pile it is in."""
    index: int
    tile: Tile | None
    """None when face down."""
    spot: Spot


class Layout:
    """The table as seen from behind the `near` seat."""

    def __init__(self, view: View, room: Room, near: int, sorting: Sorting, own: Sequence[Tile] = ()) -> None:
        """`own` is the near hand, if its owner has put it in an order."""
        self._view, self._room, self._near, self._sorting, self._own = view, room, near, sorting, own
        self.chairs = chairs(view.rules, view.counts, room, near)
        self.hand = arrange(
            view.counts[near],
            room.shown_hand if view.exposed else room.hand,
            LARGEST_IN_HAND * room.scale,
            headroom=0 if view.exposed else LIFT,
            least_pitch=0 if view.exposed else TARGET * room.scale,
        )
        self.line: dict[Tile, Spot] = {}
        if view.line:
            self._shape = shape = shape_of(view.line, view.rules)
            self._camera = self._camera_on(shape)
            self.line = {tile: self._camera.sees(spot) for tile, spot in shape.spots.items()}

    def tiles(self) -> list[Placed]:
        placed, largest = self._held(self._near, self.hand.spots), LARGEST_IN_RACK * self._room.scale
        for seat, chair in self.chairs.items():
            if seat != self._near:
                rack = arrange(self._view.counts[seat], chair.rack, largest, angle=chair.angle, packed=True)
                placed += self._held(seat, rack.spots)
        line = (Placed(Pile.LINE, 0, tile, spot) for tile, spot in self.line.items())
        return [*placed, *self._boneyard(), *line]

    def own_tiles(self) -> dict[Tile, Spot]:
        return {placed.tile: placed.spot for placed in self._held(self._near, self.hand.spots) if placed.tile}

    def shuffled(self) -> list[Placed]:
        """The whole set face down, scattered over the middle of the table."""
        area, count = self._room.line, len(self._view.rules.tiles)
        largest = min(LARGEST_IN_SHUFFLE * self._room.scale, area.height / 9, area.width / 19)
        size = largest * sqrt(SMALL_SET / count)
        middle = Rect.around(self._room.hand.centre[0], area.centre[1], 14.8 * largest, 7 * largest)
        return _place(Pile.BONEYARD, (), _scattered(count, middle, size))

    def ends(self, tile: Tile) -> dict[End, Spot]:
        """Where `tile` would lie at each end, in their order on screen from left to right."""
        spots = {end: self.next_spot(end, tile) for end in (self._view.line.ends if self._view.line else ())}
        return dict(sorted(spots.items(), key=lambda item: (item[1].x, item[1].y)))

    def next_spot(self, end: End, tile: Tile | None = None) -> Spot:
        """With no tile given, its higher half points away from the line."""
        return self._camera.sees(self._shape.next_spot(end, tile))

    def landing(self, move: Lead | Lay) -> Spot:
        if isinstance(move, Lay):
            return self.next_spot(move.end, move.tile)
        shape = shape_of(self._view.line_after(move), self._view.rules)
        return self._camera_on(shape).sees(shape.spots[move.tile])

    def winds_down(self, end: End) -> bool:
        return TURNED[end] > 0

    def end_towards(self, tile: Tile, heading: End, fitting: Sequence[End]) -> End:
        """The end that lies farthest that way on screen. Round a spinner, each keeps to its own side."""
        if heading in fitting and self._view.line and self._view.line.spinner:
            return heading
        (dx, dy), spots = HEADINGS[heading], self.ends(tile)
        ends = [end for end in spots if end in fitting][:: dx + dy]
        return max(reversed(ends), key=lambda end: dx * spots[end].x + dy * spots[end].y)

    def is_by_the_line(self, x: float, y: float) -> bool:
        """A tile let go anywhere else goes back to the hand."""
        room = self._room
        return Rect.between(room.line.x, room.line.y, room.line.right, room.message.centre[1]).contains(x, y)

    def end_dropped_on(self, tile: Tile, x: float, y: float, fitting: Sequence[End]) -> End | None:
        """The end that `tile` was let go on; or, from elsewhere on the felt, the nearest that it fits."""
        spots = self.ends(tile)

        def distance(end: End) -> float:
            return dist((x, y), (spots[end].x, spots[end].y)) / spots[end].size

        on_top = [end for end in spots if distance(end) < 2]
        return min(on_top or fitting, key=distance, default=None)

    def place_in_hand(self, x: float, y: float) -> int | None:
        """Which of the hand's places a tile is held over."""
        spots = self.hand.spots
        if not spots or not self._room.hand.contains(x, y):
            return None
        return min(range(len(spots)), key=lambda index: dist((x, y), spots[index][:2]))

    def _camera_on(self, shape: Snake) -> Camera:
        room = self._room
        return Camera.fitting(shape.bounds, room.line, room.hand.centre[0], LARGEST_IN_LINE * room.scale)

    def _held(self, seat: int, spots: list[Spot]) -> list[Placed]:
        view = self._view
        known = view.exposed.held[seat] if view.exposed else view.own if seat == view.seat else ()
        return _place(seat, self._sorting.order(known, self._own if seat == self._near else ()), spots)

    def _boneyard(self) -> list[Placed]:
        """Laid out for the full boneyard, so that a draw leaves the other tiles where they are."""
        view, room = self._view, self._room
        undealt, px = view.rules.undealt, room.scale
        area = room.boneyard.inset(
            3 * px, 3 * px, 3 * px, min(room.boneyard.height / 2, 26 * room.table_zoom * px)
        )
        largest = (LARGEST_IN_PILE if view.rules.stock(undealt) else LARGEST_SET_ASIDE) * px
        if view.exposed:
            spots = arrange(view.boneyard, area, LARGEST_IN_PILE * px, angle=FLAT).spots
            return _place(Pile.BONEYARD, view.exposed.boneyard[::-1], spots)
        size = min(largest, area.height / 2.8)
        reach = (min(length - 2.3 * size, 3.4 * size) for length in (area.width, area.height))
        return _place(
            Pile.BONEYARD, (), _scattered(undealt, Rect.around(*area.centre, *reach), size)[: view.boneyard]
        )


def _scattered(count: int, area: Rect, size: float) -> list[Spot]:
    """Their centres fill the oval in `area` evenly, from its middle outwards."""
    (x, y), spots = area.centre, []
    for index in range(count):
        radius, turn = sqrt((index + 0.5) / count) / 2, index * GOLDEN_ANGLE
        across, down = area.width * radius * cos(turn), area.height * radius * sin(turn)
        spots.append(Spot(x + across, y + down, size, index * 67 % 180))
    return spots


def _place(owner: int | Pile, known: Sequence[Tile], spots: list[Spot]) -> list[Placed]:
    return [Placed(owner, index, known[index] if known else None, spot) for index, spot in enumerate(spots)]
