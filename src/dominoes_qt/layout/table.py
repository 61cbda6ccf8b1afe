"""Where each tile of a seat's view lies in a room."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import cos, dist, sin, sqrt

from dominoes_qt.rules import Tile, View

from .arrangement import SMALL_SET, Chain, arrangement_of
from .chairs import RACK_PITCH
from .labels import Labels, on_the_edge, pips_of, round_in
from .room import TARGET, Room
from .rows import arrange
from .shapes import FLAT, Rect, Slab, Spot, clamp
from .sorting import Sorting

LIFT = 0.3
"""How far a playable tile stands above the hand, as a share of its size."""
LARGEST_IN_HAND, LARGEST_IN_RACK, LARGEST_FACE_UP = 66, 28, 58
LARGEST_IN_PILE, LARGEST_SET_ASIDE, LARGEST_IN_SHUFFLE = 24, 15, 40
NOTES_WIDTH, ROOM_FOR_NOTES = 6, 850
"""In tiles, beside a listed seat; and how wide the line must be to spare that."""
GOLDEN_ANGLE = 2.39996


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
    tucked: bool = False
    """Out of sight once it is there: behind a listed seat's face, or under other things."""


class Layout:
    """The table as seen from behind the `near` seat."""

    def __init__(
        self,
        view: View,
        room: Room,
        near: int,
        sorting: Sorting,
        own: Sequence[Tile] = (),
        *,
        noted: bool = False,
        unwatched: bool = False,
    ) -> None:
        """`own` is the near hand, if its owner has put it in an order. The other hands may be `noted`.

        The tiles may have been laid `unwatched`, before the player came to the table.
        """
        self._unwatched = unwatched
        self.noted, shown = noted, bool(view.outcome or room.panel.height)
        self._view, self._room, self._near, self._sorting, self._own = view, room, near, sorting, own
        racked = view.exposed and not room.is_bare
        face_up = max(n for seat, n in enumerate(view.counts) if seat != near) if racked else 0
        if noted and room.line.width > ROOM_FOR_NOTES * room.scale:
            face_up = NOTES_WIDTH
        self.arrangement = arranged = arrangement_of(view.rules)(view, room, near, face_up)
        self.chairs, self.line, self.tucked = arranged.chairs, arranged.spots, arranged.tucked
        self.hand = arrange(
            view.counts[near] * (not room.is_bare),
            room.shown_hand if view.outcome or room.panel.overlaps(room.hand) else room.hand,
            LARGEST_IN_HAND * room.scale,
            headroom=0 if shown else LIFT,
            least_pitch=0 if shown else TARGET * room.scale,
        )

    @cached_property
    def tiles(self) -> list[Placed]:
        line = [Placed(Pile.LINE, 0, tile, spot, tile in self.tucked) for tile, spot in self.line.items()]
        return [*self._in_hands, *self._boneyard(), *line]

    @cached_property
    def _in_hands(self) -> list[Placed]:
        if self._room.is_bare:
            return []
        placed = self._held(self._near, self.hand.spots)
        largest = (LARGEST_FACE_UP if self._view.exposed else LARGEST_IN_RACK) * self._room.scale
        # One's own are never the smaller.
        largest = min([largest, *(spot.size for spot in self.hand.spots[:1])])
        for seat, chair in self.chairs.items():
            if chair.edge == "listed" and not self._view.exposed:
                behind = Spot(*chair.face.centre, chair.face.width / 3, FLAT)
                placed += (Placed(seat, n, None, behind, True) for n in range(self._view.counts[seat]))
            elif seat != self._near:
                area = self._shared_rack(seat)[0]
                rack = arrange(
                    self._view.counts[seat], area, largest, angle=chair.angle, towards=chair.face.centre[0]
                )
                placed += self._held(seat, rack.spots)
        return placed

    @cached_property
    def latest(self) -> dict[Tile, int]:
        """Who laid each tile since the near seat's turn, or else the last."""
        view = self._view
        if not self.arrangement.marks_the_latest:
            return {}
        if self._unwatched and not self.arrangement.crowded:
            return {move.tile: seat for seat, move in view.history if move.tile and seat != self._near}
        if laid := view.laid_since(self._near):
            return laid
        last = next((one for one in reversed(view.history) if one.move.tile), None)
        return {view.last_laid: last.seat} if last and view.last_laid else {}

    @cached_property
    def chain(self) -> Chain:
        return self.arrangement.chain(self._in_order(self._near))

    @cached_property
    def labels(self) -> Labels:
        """All that is on the felt once the ends have their numbers."""
        room, arranged = self._room, self.arrangement
        parts = [room.score_pad, room.tally, room.counter, *(chair.area for chair in self.chairs.values())]
        parts += (self.notes_of(seat) for seat in self.chairs if self.noted and seat != self._near)
        spots = [one.spot for one in self._in_hands if not one.tucked]
        spots += [spot for tile, spot in self.line.items() if tile not in self.tucked]
        taken = [*map(pips_of, spots), *(Slab.of(part) for part in parts if part.width and part.height)]
        arranged.label(labels := Labels(room.table, [*taken, *arranged.fixtures()]))
        return labels

    @cached_property
    def faces(self) -> dict[Tile, Rect]:
        """Where each of the latest tiles shows who laid it."""
        room, arranged, faces = self._room, self.arrangement, {}
        away = [tile for tile, seat in self.latest.items() if not arranged.is_at_home(tile, seat)]
        if room.is_bare or not away:
            return {}
        labels = Labels(room.table, [*self.labels.taken, *arranged.next_places()])
        for tile in (tile for tile in away if tile not in self.tucked):
            side = 2 * round(max(0.25 * self.line[tile].size, 8 * room.scale))
            if face := labels.place(on_the_edge(self.line[tile], side), disc=True):
                faces[tile] = face
        return faces

    @cached_property
    def taken(self) -> list[Slab]:
        """What a ghost's tag must keep off."""
        return [*self.labels.taken, *map(round_in, self.faces.values())]

    def own_tiles(self) -> dict[Tile, Spot]:
        return {placed.tile: placed.spot for placed in self._held(self._near, self.hand.spots) if placed.tile}

    def notes_of(self, seat: int) -> Rect:
        """Beside the seat's tiles; or, if those have too little room, in place of what it last did."""
        return self._shared_rack(seat)[1]

    def _shared_rack(self, seat: int) -> tuple[Rect, Rect]:
        """For its tiles, and for the notes."""
        chair, text = self.chairs[seat], self._room.least_text
        tiles = notes = rack = chair.rack
        if chair.edge == "far":
            share = min(rack.width / 2, 11 * text)
            held = min(rack.width - share, RACK_PITCH * self._room.scale * self._view.counts[seat])
            tiles = rack.inset(rack.width - held, 0, 0, 0)
            notes = Rect(tiles.x - share, rack.y, share - 2, rack.height)
        elif chair.edge != "listed":
            share = clamp(rack.height / 2, 2.7 * text, 0.7 * rack.height)
            tiles, notes = rack.inset(0, share + 2, 0, 0), rack._replace(height=share)
        roomy = notes.width > 5 * text and 0.7 * rack.height > (2.7 if chair.angle == FLAT else 0.9) * text
        return (tiles, notes) if self.noted and roomy else (rack, chair.deed)

    def shuffled(self) -> list[Placed]:
        """The whole set face down, scattered over the middle of the table."""
        area, count = self._room.line, len(self._view.rules.tiles)
        largest = min(LARGEST_IN_SHUFFLE * self._room.scale, area.height / 9, area.width / 19)
        size = largest * sqrt(SMALL_SET / count)
        middle = Rect.around(self._room.hand.centre[0], area.centre[1], 14.8 * largest, 7 * largest)
        return _place(Pile.BONEYARD, (), _scattered(count, middle, size))

    def is_by_the_line(self, x: float, y: float) -> bool:
        """A tile let go anywhere else goes back to the hand."""
        room = self._room
        return Rect.between(room.line.x, room.line.y, room.line.right, room.message.centre[1]).contains(x, y)

    def place_in_hand(self, x: float, y: float) -> int | None:
        """Which of the hand's places a tile is held over."""
        spots = self.hand.spots
        if not spots or not self._room.hand.contains(x, y):
            return None
        return min(range(len(spots)), key=lambda index: dist((x, y), spots[index][:2]))

    def _in_order(self, seat: int) -> list[Tile]:
        view = self._view
        known = view.exposed.held[seat] if view.exposed else view.own if seat == view.seat else ()
        own = self._own if seat == self._near else ()
        return self._sorting.order(known, own) if own else view.arranged(self._sorting.order(known))

    def _held(self, seat: int, spots: list[Spot]) -> list[Placed]:
        tiles = self._in_order(seat)
        if seat == self._near:
            turned = {place for place, is_turned in enumerate(self.chain.turned.values()) if is_turned}
            spots = [spot._replace(angle=180 * (place in turned)) for place, spot in enumerate(spots)]
        return _place(seat, tiles, spots)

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
