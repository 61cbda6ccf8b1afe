"""Where each tile of a seat's view lies in a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import cos, dist, sin, sqrt

from dominoes_qt.rules import D, End, L, Line, R, Rules, Tile, U, View

from .room import TARGET, Room
from .rows import arrange
from .shapes import FLAT, Spot
from .snake import Snake

LIFT = 0.3
"""How far a playable tile stands above the hand, as a share of its size."""
LARGEST_IN_HAND, LARGEST_IN_LINE, LARGEST_IN_RACK = 66, 48, 34
GOLDEN_ANGLE = 2.39996
SMALL_SET = 28
HEADINGS = {L: (-1, 0), R: (1, 0), U: (0, -1), D: (0, 1)}


class Sorting(StrEnum):
    NUMBER = "number"
    WEIGHT = "weight"
    DRAWN = "drawn"

    def order(self, tiles: Sequence[Tile]) -> list[Tile]:
        if self is Sorting.DRAWN:
            return list(tiles)
        key: Callable[[Tile], tuple[int, ...]] = tuple if self is Sorting.NUMBER else lambda t: (t.pips, *t)
        return sorted(tiles, key=key, reverse=True)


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

    def __init__(self, view: View, room: Room, near: int, sorting: Sorting) -> None:
        self._view, self._room, self._near, self._sorting = view, room, near, sorting
        seats = view.rules.seats
        rivals = [(near + step) % seats for step in range(1, seats)]
        self.racks = dict(zip(rivals, room.racks([view.counts[seat] for seat in rivals]), strict=True))
        self.hand = arrange(
            view.counts[near],
            room.shown_hand if view.exposed else room.hand,
            LARGEST_IN_HAND * room.scale,
            headroom=0 if view.exposed else LIFT,
            least_pitch=0 if view.exposed else TARGET * room.scale,
        )
        self._snake = snake_in(room, view.line, view.rules) if view.line else None

    def tiles(self) -> list[Placed]:
        placed = self._held(self._near, self.hand.spots)
        largest = LARGEST_IN_RACK * self._room.scale
        for seat, rack in self.racks.items():
            spots = arrange(self._view.counts[seat], self._room.rack_tiles(rack), largest).spots
            placed += self._held(seat, spots)
        placed += self._boneyard()
        if self._snake:
            placed += [Placed(Pile.LINE, 0, tile, spot) for tile, spot in self._snake.spots().items()]
        return placed

    def own_tiles(self) -> dict[Tile, Spot]:
        return {placed.tile: placed.spot for placed in self._held(self._near, self.hand.spots) if placed.tile}

    def shuffled(self) -> list[Placed]:
        """The whole set face down, scattered over the middle of the table."""
        area, count = self._room.line, len(self._view.rules.tiles)
        largest = min(LARGEST_IN_RACK * self._room.scale, area.height / 9, area.width / 19)
        size = largest * sqrt(SMALL_SET / count)
        x, y = self._room.lead_x, area.centre[1]
        placed = []
        for index in range(count):
            radius, turn = size * 4.1 * sqrt((index + 0.5) / SMALL_SET), index * GOLDEN_ANGLE
            spot = Spot(x + 1.8 * radius * cos(turn), y + 0.85 * radius * sin(turn), size, index * 67 % 180)
            placed.append(Placed(Pile.BONEYARD, index, None, spot))
        return placed

    def ends(self, tile: Tile) -> dict[End, Spot]:
        """Where `tile` would lie at each end, in their order on screen from left to right."""
        ends = self._view.line.ends if self._view.line else ()
        spots = {end: self.next_spot(end, double=tile.is_double) for end in ends}
        return dict(sorted(spots.items(), key=lambda item: (item[1].x, item[1].y)))

    def next_spot(self, end: End, *, double: bool = False) -> Spot:
        assert self._snake is not None
        return self._snake.next_spot(end, double)

    def end_towards(self, tile: Tile, heading: End, fitting: Sequence[End]) -> End:
        """The end that lies farthest that way on screen. Round a spinner, each keeps to its own side."""
        if heading in fitting and self._view.line and self._view.line.spinner:
            return heading
        (dx, dy), spots = HEADINGS[heading], self.ends(tile)
        ends = [end for end in spots if end in fitting][:: dx + dy]
        return max(reversed(ends), key=lambda end: dx * spots[end].x + dy * spots[end].y)

    def spot_in_line(self, tile: Tile) -> Spot | None:
        return self._snake.spots()[tile] if self._snake else None

    def is_by_the_line(self, x: float, y: float) -> bool:
        """A tile let go anywhere else goes back to the hand."""
        area = self._room.line
        return area.x <= x <= area.right and area.y <= y <= self._room.message.centre[1]

    def end_dropped_on(self, tile: Tile, x: float, y: float, fitting: Sequence[End]) -> End | None:
        """The end that `tile` was let go on; or, from elsewhere on the felt, the nearest that it fits."""
        spots = self.ends(tile)

        def distance(end: End) -> float:
            return dist((x, y), (spots[end].x, spots[end].y)) / spots[end].size

        on_top = [end for end in spots if distance(end) < 2]
        return min(on_top or fitting, key=distance, default=None)

    def _held(self, seat: int, spots: list[Spot]) -> list[Placed]:
        view = self._view
        known = view.exposed.held[seat] if view.exposed else view.own if seat == view.seat else ()
        return _place(seat, self._sorting.order(known), spots)

    def _boneyard(self) -> list[Placed]:
        view = self._view
        # Laid out for the full boneyard, so that a draw leaves the other tiles where they are.
        largest = LARGEST_IN_RACK * self._room.scale
        spots = arrange(view.rules.undealt, self._room.boneyard_tiles, largest, angle=FLAT).spots[
            : view.boneyard
        ]
        return _place(Pile.BONEYARD, view.exposed.boneyard[::-1] if view.exposed else (), spots)


def snake_in(room: Room, line: Line, rules: Rules) -> Snake:
    most = max(SMALL_SET, rules.seats * rules.hand_size + rules.stock(rules.undealt))
    return Snake(line, room.line, room.lead_x, LARGEST_IN_LINE * room.scale, most, magnify=room.magnified)


def _place(owner: int | Pile, known: Sequence[Tile], spots: list[Spot]) -> list[Placed]:
    return [Placed(owner, index, known[index] if known else None, spot) for index, spot in enumerate(spots)]
