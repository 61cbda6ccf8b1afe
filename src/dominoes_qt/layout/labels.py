"""Finds each label on the felt a place where it hides nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import hypot

from .shapes import Rect, Slab, Spot, clamp

BORDER = 0.09
"""So much of a half's side is bare all round a tile."""
SLIDES = (0, -0.25, 0.25, -0.5, 0.5, -0.8, 0.8)


@lru_cache(maxsize=1024)
def pips_of(spot: Spot) -> Slab:
    """Kept, since most tiles lie where they did before the move."""
    return spot.slab.grown(-BORDER * spot.size)


def round_in(area: Rect) -> Slab:
    """A disc leaves its corners free."""
    return Slab.of(area).grown(-0.07 * area.width)


class Labels:
    def __init__(self, bounds: Rect, taken: Iterable[Slab]) -> None:
        self.bounds, self.taken = bounds, list[Slab]()
        self._circles = list[tuple[complex, float, Slab]]()
        self._keep_off(taken)

    def _keep_off(self, slabs: Iterable[Slab]) -> None:
        for slab in slabs:
            self.taken.append(slab)
            self._circles.append((slab.centre, hypot(slab.length, slab.width) / 2, slab))

    def place(self, areas: Iterable[Rect], *, disc: bool = False) -> Rect | None:
        """Takes the first that is free, once it is moved within the bounds."""
        left, top, across, down = self.bounds
        for x, y, width, height in areas:
            area = Rect(
                clamp(x, left, left + across - width), clamp(y, top, top + down - height), width, height
            )
            if self._is_free(slab := round_in(area) if disc else Slab.of(area)):
                self._keep_off([slab])
                return area
        return None

    def _is_free(self, slab: Slab) -> bool:
        # The circles round them rule most out, at a fraction of the cost.
        here, reach = slab.centre, hypot(slab.length, slab.width) / 2
        near = [other for centre, radius, other in self._circles if abs(centre - here) < reach + radius]
        return not any(map(slab.overlaps, near))


def beside(area: Rect, width: float, height: float, gap: float = 0, *, below: bool = True) -> Iterator[Rect]:
    """The places for a label round `area`, the most fitting first."""
    (x, y), way = area.centre, 1 if below else -1
    across, down = (area.width + width) / 2 + gap, (area.height + height) / 2 + gap
    for slide in SLIDES:
        along, up = slide * (area.width + width) / 2, slide * (area.height + height) / 2
        for right, under in ((along, way * down), (along, -way * down), (across, up), (-across, up)):
            yield Rect.around(x + right, y + under, width, height)


def on_the_edge(spot: Spot, side: float) -> Iterator[Rect]:
    """The places for a small disc that touches a tile, the highest first."""
    slab, out = spot.slab, spot.size / 2 + 0.36 * side
    offsets = (complex(along * spot.size, way * out) for along in (0.7, -0.7, 0) for way in (1, -1))
    for at in sorted(
        (slab.centre + offset * slab.heading for offset in offsets), key=lambda at: at.imag - at.real / 9
    ):
        yield Rect.centred(at, side, side)
