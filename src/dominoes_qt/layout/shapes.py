"""Rectangles, and the place of one tile."""

from cmath import phase, rect
from math import cos, degrees, radians, sin
from typing import NamedTuple

UPRIGHT, FLAT = 0, 90


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(left, top, right - left, bottom - top)

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Rect":
        return Rect(x - width / 2, y - height / 2, width, height)

    @staticmethod
    def centred(centre: complex, width: float, height: float) -> "Rect":
        return Rect(centre.real - width / 2, centre.imag - height / 2, width, height)

    @staticmethod
    def holding(*rects: "Rect") -> "Rect":
        lefts, tops, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
        return Rect.between(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect.between(self.x + left, self.y + top, self.right - right, self.bottom - bottom)


NOWHERE = Rect(0, 0, 0, 0)


class Spot(NamedTuple):
    """A tile's centre, the side of one half, and where its higher half points (degrees clockwise from up)."""

    x: float
    y: float
    size: float
    angle: float

    @property
    def low_half(self) -> "Spot":
        turn, reach = radians(self.angle), self.size / 2
        return self._replace(x=self.x - reach * sin(turn), y=self.y + reach * cos(turn))

    @property
    def tilt(self) -> float:
        """From the nearest quarter turn."""
        return (self.angle + 45) % 90 - 45

    @property
    def rect(self) -> Rect:
        """As it would lie with no tilt."""
        across, down = (1, 2) if round(self.angle - self.tilt) % 180 == UPRIGHT else (2, 1)
        return Rect.around(self.x, self.y, across * self.size, down * self.size)

    @property
    def slab(self) -> "Slab":
        return Slab(complex(self.x, self.y), rect(1, radians(self.angle - 90)), 2 * self.size, self.size)


class Slab(NamedTuple):
    """A rectangle at any angle. A point or a heading is a complex number."""

    centre: complex
    heading: complex
    """Along its length."""
    length: float = 2
    width: float = 1

    @staticmethod
    def of(area: Rect) -> "Slab":
        return Slab(complex(*area.centre), 1, area.width, area.height)

    @property
    def box(self) -> Rect:
        along, across, length, width = abs(self.heading.real), abs(self.heading.imag), self.length, self.width
        return Rect.around(
            self.centre.real,
            self.centre.imag,
            length * along + width * across,
            length * across + width * along,
        )

    def grown(self, by: float) -> "Slab":
        return Slab(self.centre, self.heading, self.length + 2 * by, self.width + 2 * by)

    def overlaps(self, other: "Slab") -> bool:
        """By more than a touch."""
        apart = 2.002 * (other.centre - self.centre)
        if abs(apart) > self.length + self.width + other.length + other.width:
            return False
        (_, heading, length, width), (_, its_heading, its_length, its_width) = self, other
        turn, ours, its = its_heading / heading, apart / heading, apart / its_heading
        along, across = abs(turn.real), abs(turn.imag)
        return (
            abs(ours.real) < length + its_length * along + its_width * across
            and abs(ours.imag) < width + its_length * across + its_width * along
            and abs(its.real) < its_length + length * along + width * across
            and abs(its.imag) < its_width + length * across + width * along
        )

    def spot(self, *, turned: bool = False) -> Spot:
        """Of a tile that fills it, with its higher half ahead unless it is `turned`."""
        angle = round(degrees(phase(self.heading)) + 90 + 180 * turned, 3) % 360
        return Spot(self.centre.real, self.centre.imag, self.width, angle)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
