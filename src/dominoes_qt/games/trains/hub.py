"""The hub, and a track from it towards each head, in the window's own lengths.

They depend on the room alone, so nothing shifts as tiles are laid.
"""

from bisect import bisect_left
from cmath import phase, rect
from dataclasses import dataclass
from functools import lru_cache
from math import tau
from typing import NamedTuple

from dominoes_qt.layout.room import Room
from dominoes_qt.layout.shapes import FLAT, UPRIGHT, Rect, Slab, Spot, clamp

from .heads import Head, in_one_row, in_two_rows

LARGEST, EASILY_READ, CRAMPED = 41, 33, 22
SHORTEST, ROOMY = 4.95, 6.95
"""A track holds a tile, the next one's place and a marker; and a second tile, once they are `EASILY_READ`."""
WIDTH, CROSSWISE_WIDTH = 1.14, 2.1
COUNT = 2.5
"""The room on the hub for how many tiles are under it, in sizes of its text."""


class Track(NamedTuple):
    start: complex
    heading: complex
    length: float
    mouth: complex
    """On the hub."""

    def at(self, along: float) -> complex:
        return self.start + along * self.heading

    def slab(self, width: float) -> Slab:
        return Slab(self.at(self.length / 2), self.heading, self.length, width)


@dataclass(frozen=True, eq=False)
class Hub:
    area: Rect
    engine: Spot
    size: int
    """Of half a tile."""
    text: float
    crosswise: bool
    """There is room for a double to lie across its train."""
    tracks: list[Track]
    heads: list[Head]


@lru_cache(maxsize=24)
def hub_in(room: Room, trains: int, face_up: int) -> Hub:
    """Round, unless the room is too cramped for that. Kept for the window, and for each guest's page."""
    hub = _round(room, in_two_rows(room, trains, face_up))
    if hub and hub.size >= CRAMPED * room.scale:
        return hub
    lanes = _lanes(room, in_one_row(room, trains, face_up))
    return hub if hub and hub.size >= 0.9 * lanes.size else lanes


def _lanes(room: Room, seated: list[Head]) -> Hub:
    """Side by side, from a platform on the left."""
    heads, text = Rect.holding(*(head.area for head in seated)), room.least_text
    across = heads.x - room.line.x - COUNT * text
    size = max(1, int(min(LARGEST * room.scale, seated[0].area.height / WIDTH, across / (SHORTEST + 1.3))))
    area = heads._replace(x=room.line.x, width=1.2 * size + COUNT * text)
    starts = (complex(area.right, head.goal.imag) for head in seated)
    tracks = [Track(start, 1, heads.x - area.right - 2, start - 0.52 * COUNT * text) for start in starts]
    return Hub(
        area, Spot(area.x + 0.7 * size, area.centre[1], size, UPRIGHT), size, text, False, tracks, seated
    )


def _round(room: Room, seated: list[Head]) -> Hub | None:
    """As near to the middle of the hand as leaves the tiles their size."""
    lefts = [head.goal.real for head in seated if head.goal.real == head.area.right]
    rights = [head.goal.real for head in seated if head.goal.real == head.area.x]
    x, y = room.line.centre
    middle = (max(lefts) + min(rights)) / 2 if lefts else x
    places = (complex(middle + share * (room.hand.centre[0] - middle), y) for share in (1, 0.5, 0))
    hubs = filter(None, (_largest(room, seated, centre) for centre in places))
    if not (hub := max(hubs, key=lambda hub: hub.size, default=None)):
        return None
    roomier = _hub(room, seated, complex(*hub.area.centre), hub.size, crosswise=True)
    return roomier if roomier and roomier.area.width < hub.area.width + hub.size else hub


def _largest(room: Room, seated: list[Head], centre: complex) -> Hub | None:
    sizes = range(int(LARGEST * room.scale), 10, -1)
    first = bisect_left(sizes, True, key=lambda size: _hub(room, seated, centre, size) is not None)
    return _hub(room, seated, centre, sizes[first]) if first < len(sizes) else None


def _hub(
    room: Room, seated: list[Head], centre: complex, size: int, *, crosswise: bool = False
) -> Hub | None:
    """The smallest that keeps its tracks apart, if that leaves them long enough."""
    width, text = (
        size * (CROSSWISE_WIDTH if crosswise else WIDTH),
        clamp(0.42 * size, room.least_text, 0.6 * size),
    )
    least = size * (ROOMY if size > EASILY_READ * room.scale else SHORTEST)
    radius = max(size + COUNT * text, 1.1 * COUNT * text * len(seated) / tau + COUNT * text / 2)
    while 2 * radius < min(room.line.width, room.line.height):
        tracks = _tracks(room, seated, centre, radius, width, text)
        if min(track.length for track in tracks) < least:
            return None
        slabs = [track.slab(width) for track in tracks]
        if not any(one.overlaps(other) for one, other in zip(slabs, slabs[1:] + slabs[:1], strict=True)):
            engine = Spot(
                centre.real, centre.imag, int(clamp((radius - COUNT * text) / 1.14, 0.6 * size, size)), FLAT
            )
            return Hub(
                Rect.around(*engine[:2], 2 * radius, 2 * radius),
                engine,
                size,
                text,
                crosswise,
                tracks,
                seated,
            )
        radius += 0.15 * size
    return None


def _tracks(
    room: Room, seated: list[Head], centre: complex, radius: float, width: float, text: float
) -> list[Track]:
    """Their mouths are drawn from the way to each head towards an even ring."""
    bearings = [(head.goal - centre) / abs(head.goal - centre) for head in seated]
    step = rect(1, tau / len(seated))
    first = rect(1, phase(sum(bearing / step**place for place, bearing in enumerate(bearings))))
    obstacles, tracks = [Slab.of(area) for area in (room.score_pad, *(head.area for head in seated))], []
    for place, (head, bearing) in enumerate(zip(seated, bearings, strict=True)):
        mouth = bearing * rect(1, 0.7 * phase(first * step**place / bearing))
        start, inside = centre + radius * mouth, centre + (radius - 0.52 * COUNT * text) * mouth
        heading = rect(1, phase(head.goal - start))
        # Its nearer corner must be clear of the hub too.
        start += heading * min(0.5, abs((heading / mouth).imag / 2)) * width / 2
        track = Track(start, heading, abs(head.goal - start) - 2 * room.scale, inside)
        while track.length > 0 and any(map(track.slab(width).overlaps, obstacles)):
            track = track._replace(length=track.length - width / 4)
        tracks.append(track)
    return tracks
