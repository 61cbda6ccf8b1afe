"""Mexican Train's table: a hub, and a train running out from it towards each owner.

A train too long for its track tucks its oldest tiles under the hub.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from dominoes_qt.games.matching.layout import MatchingArrangement
from dominoes_qt.games.matching.moves import End, Lay
from dominoes_qt.games.matching.rules import MatchingRules
from dominoes_qt.games.matching.view import MatchingView
from dominoes_qt.layout.arrangement import Chain
from dominoes_qt.layout.chairs import Chair, near_chair
from dominoes_qt.layout.room import Furniture, Room
from dominoes_qt.layout.shapes import Rect, Slab, Spot
from dominoes_qt.rules import Direction, Move, Tile

from .hub import COUNT, SHORTEST, WIDTH, Hub, Track, hub_in
from .rules import MEXICAN, MexicanTrain, train_of

NEXT_TILE, MARKER = 2, SHORTEST - 4
"""The room that each takes ahead of a train, in half tiles."""


class Train(NamedTuple):
    end: End
    seat: int | None
    track: Track
    bed: Rect
    """What is drawn of the track, before it is turned. It begins under the hub."""
    head: Chair
    spots: dict[Tile, Spot]
    tucked: tuple[Tile, ...]
    count_area: Rect
    """On the hub, for how many those are."""
    tip: float
    """How far along the track its tiles reach."""
    marker: Rect
    opening: Spot
    fixtures: list[Slab]


class Trains(MatchingArrangement):
    crowded = True

    def __init__(self, view: MatchingView, room: Room, near: int, face_up: int) -> None:
        assert view.board is not None
        self.view, self._line, self.room, self._near = view, view.board, room, near
        seats, turn = view.rules.seats, 1 if view.rules.direction is Direction.CLOCKWISE else -1
        # The two trains that are always open to the near seat lie nearest its hand.
        owners = [near, None, *((near + turn * step) % seats for step in range(1, seats))]
        self.hub = hub = hub_in(room, len(owners), face_up)
        self.area, self.spots = room.line, {view.board.lead.tile: hub.engine}
        assert isinstance(view.rules, MexicanTrain)
        self.marked = view.rules.marked(view.history) if view.turn is not None else set()
        engine, arms = view.board.lead.left, view.board.arms
        trains = [
            _train(hub, place, seat, engine, arms[end], end in self.marked)
            for place, (seat, end) in enumerate(zip(owners, map(_end_of, owners), strict=True))
        ]
        for train in trains:
            self.spots |= train.spots
        self.trains = {train.end: train for train in trains}
        self.chairs = (
            {}
            if room.is_bare
            else {near: near_chair(room)} | {one.seat: one.head for one in trains[2:] if one.seat is not None}
        )
        self.tucked = {tile for train in trains for tile in train.tucked}

    @classmethod
    def furnished(cls, rules: MatchingRules, furniture: Furniture) -> Furniture:
        return super().furnished(rules, furniture)._replace(listed=True, long_hands=True)

    def fixtures(self) -> list[Slab]:
        return [slab for train in self.trains.values() for slab in train.fixtures]

    def first_way(self, ways: Sequence[Lay]) -> Move:
        return min(ways, key=lambda way: list(self.trains).index(way.end))

    def place_dropped_on(self, tile: Tile, x: float, y: float) -> str | None:
        point, width = Slab(complex(x, y), 1, 1, 1), WIDTH * self.hub.size
        under = (end for end, train in self.trains.items() if train.track.slab(width).overlaps(point))
        return next(under, None) or super().place_dropped_on(tile, x, y)

    def openings(self, end: End) -> list[Spot]:
        return [self.trains[end].opening]

    def landing(self, move: Lay) -> Spot:
        train = self.trains[move.end]
        return _spot(self.hub, train.track, self._line.ends[move.end], move.tile, train.tip)

    def is_at_home(self, tile: Tile, seat: int) -> bool:
        return (tile, train_of(seat)) in self._line.laid

    def chain(self, tiles: Sequence[Tile]) -> Chain:
        view, own, turned = self.view, train_of(self._near), {}
        numbers = [self._line.ends[own]]
        for tile in tiles:
            if numbers[-1] not in tile:
                break
            turned[tile] = tile.high != numbers[-1]
            numbers.append(tile.other(numbers[-1]))
        rest = tiles[len(turned) :]
        followers = {tile: place for place, number in enumerate(numbers) for tile in rest if number in tile}
        lays = tuple(Lay(tile, own) for tile in turned)
        assert isinstance(view.rules, MexicanTrain)
        at_once = lays and lays[0] in view.legal and view.rules.is_opening(view.history, self._near)
        return Chain(turned, followers, lays if at_once else ())


@lru_cache(maxsize=256)
def _train(
    hub: Hub, place: int, seat: int | None, number: int, tiles: tuple[Tile, ...], marked: bool
) -> Train:
    """It starts from `number`. Kept, since a move changes only one."""
    track, size = hub.tracks[place], hub.size
    reaches = accumulate(_length(tile, hub.crosswise) for tile in reversed(tiles))
    ahead = NEXT_TILE + MARKER * marked
    shown = max(1, sum(reach + ahead <= track.length / size for reach in reaches))
    under, tucked = Slab(track.at(-size), track.heading, 2 * size, size), tiles[:-shown]
    hidden, spots, tip = (under.spot(), under.spot(turned=True)), {}, 0
    for tile in tiles:
        if tile in tucked:
            spots[tile] = hidden[tile.high == number]
        else:
            spots[tile] = _spot(hub, track, number, tile, tip)
            tip += size * _length(tile, hub.crosswise)
        number = tile.other(number)
    head = hub.heads[place].chair
    count = Rect.centred(track.mouth, 0.8 * COUNT * hub.text, 0.46 * COUNT * hub.text)
    bed = Rect.centred(track.at((track.length - size) / 2), track.length + size, WIDTH * size)
    marker = Rect.centred(track.at(tip + 2.52 * size), 0.84 * size, 0.84 * size)
    opening = Slab(track.at(tip + size), track.heading, 2 * size, size).spot()
    fixtures = list(map(Slab.of, [count, head.area, *[marker] * marked]))
    return Train(_end_of(seat), seat, track, bed, head, spots, tucked, count, tip, marker, opening, fixtures)


def _end_of(seat: int | None) -> End:
    return MEXICAN if seat is None else train_of(seat)


def _length(tile: Tile, crosswise: bool) -> int:
    return 1 if tile.is_double and crosswise else 2


def _spot(hub: Hub, track: Track, number: int, tile: Tile, along: float) -> Spot:
    length, size = _length(tile, hub.crosswise), hub.size
    heading = track.heading * (1j if length == 1 else 1)
    return Slab(track.at(along + size * length / 2), heading, 2 * size, size).spot(turned=tile.high == number)


ARRANGEMENT = Trains
