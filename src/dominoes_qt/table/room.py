"""The window divided into the parts of the table.

Lengths are written for a small window and grow with `scale`. The parts depend on the window alone, so nothing
shifts as tiles come and go.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .shapes import Rect

SMALLEST_WINDOW = (600, 560)
TARGET = 44
"""The least width and height of anything that can be tapped."""

UNSCALED_WINDOW = (1100, 720)
NARROW = 790
MARGIN = 10
RACK_HEADER, RACK_PADDING, RACK_CAPTION, RACK_LEAST = 36, 10, 48, 180


@dataclass(frozen=True, slots=True)
class Room:
    scale: float
    bar: Rect
    rivals: Rect
    boneyard: Rect
    line: Rect
    counter: Rect
    message: Rect
    plate: Rect
    """The near seat's name and score."""
    hand: Rect
    hints: Rect

    @staticmethod
    def of(width: float, height: float, *, counter: bool = False) -> "Room":
        width, height = max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
        long, short = max(width, height), min(width, height)
        scale = max(1.0, min(long / UNSCALED_WINDOW[0], short / UNSCALED_WINDOW[1]))
        parts = _parts(width / scale, height / scale, counter)
        return Room(scale, **{name: Rect(*(n * scale for n in part)) for name, part in parts.items()})

    @property
    def lead_x(self) -> float:
        """Above the middle of the hand, as far as that leaves the line room on both sides."""
        middle, play = self.line.centre[0], 0.1 * self.line.width
        return _clamp(self.hand.centre[0], middle - play, middle + play)

    def racks(self, counts: Sequence[int]) -> list[Rect]:
        """A rack for each rival, from left to right. They are equal until one needs more room."""
        s, area = self.scale, self.rivals
        gap = MARGIN * s
        pitch = min(area.height - (RACK_HEADER + RACK_PADDING) * s, 64 * s) / 2 * 1.14
        trim = (2 * RACK_PADDING + RACK_CAPTION) * s
        widths = [trim + pitch * max(count, 7) for count in counts]
        free, least = area.width - gap * (len(counts) - 1), RACK_LEAST * s
        if sum(widths) > free:
            wants = [max(trim + pitch * count - least, pitch) for count in counts]
            widths = [least + (free - least * len(counts)) * want / sum(wants) for want in wants]
        x = area.x + (free - sum(widths)) / 2
        racks = []
        for width in widths:
            racks.append(Rect(x, area.y, width, area.height))
            x += width + gap
        return racks

    def rack_tiles(self, rack: Rect) -> Rect:
        s = self.scale
        return rack.inset(RACK_PADDING * s, RACK_HEADER * s, (RACK_PADDING + RACK_CAPTION) * s, 7 * s)

    @property
    def boneyard_tiles(self) -> Rect:
        return self.boneyard.inset(*(length * self.scale for length in (7, 32, 7, 38)))


def _parts(width: float, height: float, counter: bool) -> dict[str, Rect]:
    narrow = width < NARROW
    left, right = MARGIN, width - MARGIN
    bar = Rect(0, 0, width, 52)
    hints = Rect(0, height - 28, width, 28)
    rivals = Rect(left, bar.bottom + 6, right - left, _clamp(0.125 * height, 86, 150))
    hand_height = _clamp(0.215 * height, 132, 280)
    hand_top = hints.y - 4 - hand_height
    side = left + (116 if narrow else _clamp(0.135 * width, 128, 160))
    message_height = 80 if narrow else 48
    message = Rect.between(side + MARGIN, hand_top - 4 - message_height, right, hand_top - 4)
    if narrow:
        # The hand needs the whole width, so the plate moves up beside the message.
        plate = Rect.between(left, message.bottom - 80, side, message.bottom)
        hand = Rect(left, hand_top, right - left, hand_height)
    else:
        plate = Rect.between(left, hints.y - MARGIN - 84, side, hints.y - MARGIN)
        # With room to spare, the hand and the message are centred on the window.
        margin = _clamp((width - 860) / 2, MARGIN, side + MARGIN)
        hand = Rect.between(side + MARGIN, hand_top, width - margin, hand_top + hand_height)
        message = Rect(hand.x, message.y, hand.width, message.height)
    top = rivals.bottom + 6
    line = Rect.between(side + 6, top, right - (72 if counter else 0), message.y - 4)
    floor = min(plate.y - MARGIN, message.bottom)
    tall = min(floor - top - 4, 310)
    boneyard = Rect(left, _clamp(line.centre[1] - tall / 2, top + 4, floor - tall), side - left, tall)
    return {
        "bar": bar,
        "rivals": rivals,
        "boneyard": boneyard,
        "line": line,
        "counter": Rect.around(right - 34, line.centre[1], 68, min(line.height - 8, 290)),
        "message": message,
        "plate": plate,
        "hand": hand,
        "hints": hints,
    }


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
