"""What a family says of its table: where the other seats sit, and where the laid tiles lie."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from typing import ClassVar, NamedTuple

from dominoes_qt.rules import Move, Own, Rules, Tile, View
from dominoes_qt.rules.registry import part

from .chairs import MOST_ROUND_THE_TABLE, Chair, chairs, in_a_list, near_chair
from .labels import Labels
from .room import Furniture, Room
from .shapes import Slab, Spot

SMALL_SET, LONG_HAND = 28, 11


class Heading(Enum):
    LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


class Chain(NamedTuple):
    """The first tiles of the near hand, as far as they follow on from its own end."""

    turned: Mapping[Tile, bool] = {}
    """Whether each must stand on its head to read downwards."""
    followers: Mapping[Tile, int] = {}
    """The other tiles that could join it, each with the latest place at which it could."""
    moves: tuple[Move, ...] = ()
    """If it could all be laid now."""

    def up_to(self, tile: Tile | None) -> tuple[Move, ...]:
        return self.moves[: list(self.turned).index(tile) + 1] if tile and tile in self.turned else ()

    def goes_on_with(self, tile: Tile | None) -> bool:
        return tile is not None and self.followers.get(tile) == len(self.turned)

    def takes(self, tile: Tile | None) -> bool:
        return bool(self.moves) and tile in self.followers


class Arrangement(ABC):
    """In the window's own lengths. The seats are round the table or down its side, and leave an `area`."""

    crowded: ClassVar[bool] = False
    """A tile may have many places, with no room for a word at each."""

    marks_the_latest: ClassVar[bool] = True
    """Where a tile lies does not tell who laid it."""

    chairs: dict[int, Chair]
    spots: dict[Tile, Spot]
    tucked: Collection[Tile] = ()
    """The laid tiles that are out of sight."""
    dead: Collection[Tile] = ()
    """Those that look like ends, but are not."""

    def __init__(self, view: View, room: Room, near: int, face_up: int) -> None:
        """`face_up` is the most tiles that any other seat must show, or the room that its notes take."""
        self.view, self.room, self.area, self.spots = view, room, room.line, {}
        if room.is_bare:
            self.chairs = {}
        elif view.rules.seats > MOST_ROUND_THE_TABLE:
            others, self.area = in_a_list(view.rules, room, near, face_up)
            self.chairs = {near: near_chair(room)} | others
        else:
            self.chairs = chairs(
                view.rules, [n + face_up * (not view.exposed) for n in view.counts], room, near
            )

    @classmethod
    def furnished(cls, rules: Own, furniture: Furniture) -> Furniture:
        """With what that game needs."""
        listed, long_hands = rules.seats > MOST_ROUND_THE_TABLE, rules.hand_size > LONG_HAND
        return furniture._replace(
            seats=rules.seats, sides=rules.sides, listed=listed, long_hands=long_hands, tallied=False
        )

    @staticmethod
    def pan(view: Own, move: Move) -> float:
        """Where it is heard, from -1 on the left to 1."""
        return 0

    @staticmethod
    def lingers(view: Own) -> bool:
        """The last move has left something that the next will sweep away."""
        return False

    @abstractmethod
    def landing(self, move: Own) -> Spot:
        """Of a move that has a tile."""

    def chain(self, tiles: Sequence[Tile]) -> Chain:
        return Chain()

    def fixtures(self) -> list[Slab]:
        """What else is on the felt, that no label may hide."""
        return []

    def label(self, labels: Labels) -> None:  # noqa: B027 - a family need have none
        """Place its own."""

    def next_places(self) -> list[Slab]:
        """Where tiles may soon lie, which other labels had better keep off."""
        return []

    def is_at_home(self, tile: Tile, seat: int) -> bool:
        """It lies where that seat's face is shown already."""
        return False

    # Where a tile has more than one place

    def first_way(self, ways: Sequence[Own]) -> Move:
        """Where a choice among them begins."""
        return self.way_towards(Heading.LEFT, ways)

    def plainest(self, ways: Sequence[Own]) -> Move:
        """Of those that come to the same."""
        return self.first_way(ways)

    def way_towards(self, heading: Heading, ways: Sequence[Own], start: Own = None) -> Move:
        """The next one that way on screen from `start`, or else the farthest that way."""
        dx, dy = heading.value
        order: list[Move] = sorted(ways, key=lambda way: self.landing(way)[:2][:: 1 if dx else -1])[
            :: dx + dy
        ]
        return order[-1 if start is None else min(order.index(start) + 1, len(order) - 1)]

    def call_towards(self, heading: Heading, start: str) -> str:
        """The place of the next button that way, or the same if there is none."""
        return start

    def place_dropped_on(self, tile: Tile, x: float, y: float) -> str | None:
        """The one that `tile` was let go on; or, from elsewhere on the felt, the nearest that it fits."""
        return None


def arrangement_of(rules: Rules) -> type[Arrangement]:
    kind: type[Arrangement] = part(rules.game, "layout").ARRANGEMENT
    return kind
