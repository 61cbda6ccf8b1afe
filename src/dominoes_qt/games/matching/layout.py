"""A table of open ends."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from math import dist
from typing import ClassVar, Protocol

from dominoes_qt.layout.arrangement import Arrangement
from dominoes_qt.layout.camera import Camera
from dominoes_qt.layout.labels import Labels, beside
from dominoes_qt.layout.room import Furniture, Room
from dominoes_qt.layout.shapes import Rect, Slab, Spot
from dominoes_qt.rules import Tile

from .line import Line
from .moves import End, Lay, Lead
from .rules import MatchingRules
from .view import MatchingView

LARGEST_IN_LINE = 66


class MatchingArrangement(Arrangement):
    view: MatchingView
    numbers: list[tuple[End, Rect]]
    """Where each end shows what it needs, once it is labelled."""

    @classmethod
    def furnished(cls, rules: MatchingRules, furniture: Furniture) -> Furniture:
        return super().furnished(rules, furniture)._replace(tallied=rules.counts_ends)

    @abstractmethod
    def openings(self, end: End) -> list[Spot]:
        """Each place that an end has for a tile, with the higher half pointing away from the line."""

    def label(self, labels: Labels) -> None:
        self.numbers, usual, least = [], 1.55 * self.room.text, 1.45 * self.room.least_text
        for end, spot in self._all_openings():
            wanted = max(0.8 * spot.size, usual, least)
            if area := labels.place(_for_a_number(spot, wanted, least), disc=True):
                self.numbers.append((end, area))

    def next_places(self) -> list[Slab]:
        along = [spot for _, spot in self._all_openings()]
        # A double would lie across.
        across = (spot.low_half._replace(angle=spot.angle + 90) for spot in along)
        return [spot.slab for spot in (*across, *along)]

    def _all_openings(self) -> list[tuple[End, Spot]]:
        ends = self.view.board.ends if self.view.board else ()
        return [(end, spot) for end in ends for spot in self.openings(end)]

    def winds_down(self, end: End) -> bool:
        return True

    def plainest(self, ways: Sequence[Lay]) -> Lay:
        assert self.view.board is not None
        arms = self.view.board.arms
        return min(ways, key=lambda way: len(arms[way.end]))

    def place_dropped_on(self, tile: Tile, x: float, y: float) -> str | None:
        view = self.view
        fitting = {lay.place: self.landing(lay) for lay in view.lays if lay.tile == tile}
        ends = view.board.ends if view.board else ()
        spots = {end: spot for end in ends for spot in self.openings(end)[:1]} | fitting

        def distance(place: str) -> float:
            return dist((x, y), spots[place][:2]) / spots[place].size

        on_top = [place for place in spots if distance(place) < 2]
        return min(on_top or fitting, key=distance, default=None)


def _for_a_number(place: Spot, wanted: float, least: float) -> Iterator[Rect]:
    """In the next tile's place, as large as there is room for; or else as near to it as may be."""
    slab = place.slab
    for side in (wanted, (2 * wanted + least) / 3, (wanted + 2 * least) / 3, least):
        start = slab.centre + slab.heading * (max(side, place.size) / 2 - place.size)
        for step in (0, 0.25, 0.5, 0.25 + 0.2j, 0.25 - 0.2j, 0.8, 0.5 + 0.4j, 0.5 - 0.4j):
            yield Rect.centred(start + step * slab.heading * side, side, side)
    for gap in range(8):
        yield from beside(Rect.around(place.x, place.y, 0, 0), least, least, gap * least / 2)


class Shape(Protocol):
    """Laid tiles in table units: half a tile is 1 across."""

    @property
    def spots(self) -> dict[Tile, Spot]: ...
    @property
    def bounds(self) -> Rect: ...
    def openings(self, end: End) -> list[Spot]: ...
    def landing(self, lay: Lay) -> Spot: ...


class InTheMiddle(MatchingArrangement):
    """A camera fits a shape to what the seats leave."""

    turns_upright: ClassVar[bool] = False
    """No end is named for its side, so the shape may stand on end in a tall window."""

    def __init__(self, view: MatchingView, room: Room, near: int, face_up: int) -> None:
        super().__init__(view, room, near, face_up)
        if view.board is not None:
            self._shape = self.shape(view.board)
            self.camera = self._camera_on(self._shape)
            self.spots = {tile: self.camera.sees(spot) for tile, spot in self._shape.spots.items()}

    @abstractmethod
    def shape(self, line: Line) -> Shape: ...

    def openings(self, end: End) -> list[Spot]:
        return list(map(self.camera.sees, self._shape.openings(end)))

    def landing(self, move: Lead | Lay) -> Spot:
        if isinstance(move, Lay):
            return self.camera.sees(self._shape.landing(move))
        shape = self.shape(self.view.line_after(move))
        return self._camera_on(shape).sees(shape.spots[move.tile])

    def _camera_on(self, shape: Shape) -> Camera:
        room = self.room
        turned = self.turns_upright and self.area.height > self.area.width
        return Camera.fitting(
            shape.bounds, self.area, room.hand.centre[0], LARGEST_IN_LINE * room.scale, turned
        )
