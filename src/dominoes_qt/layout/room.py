"""The window divided into the parts of the table.

Lengths are written for a small window and grow with `scale`; those that hold text also grow with its zoom.
The parts depend on the window and the settings alone, so nothing shifts as tiles come and go.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .shapes import Rect

SMALLEST_TABLES = ((600, 560), (768, 440))
"""The table is laid out in full for a window that holds either. In one that holds neither, it is shrunk."""
SMALLEST_WINDOW = (600, 440)
TARGET = 44
"""The least width and height of anything that can be tapped."""

UNSCALED_WINDOW = (1100, 720)
ROOM_PER_ZOOM = (500, 350)
"""Text on the table grows only as far as leaves this much window for each 100% of it."""
OVERSCAN = 0.05
"""The share of each edge that a television may cut off."""
SMALL_TEXT, SHRUNK_TEXT = 15, 13
COUCH_TEXT = 26 / 1080
"""The smallest text in full screen, as a share of its height."""
SHORT_ZOOM = 0.6
NARROW = 790
MARGIN = 10
HAIR = 0.01


class Room(NamedTuple):
    scale: float
    zoom: float
    """How much larger than `scale` text is drawn in dialogs, which scroll."""
    table_zoom: float
    """And on the table, which cannot."""
    magnified: bool
    """A short line is drawn larger: for a player who has asked for large text, and in a short window."""
    least_text: float
    """Text that shrinks to fit stops at this size."""
    safe: Rect
    """All that matters lies in here."""
    bar: Rect
    rivals: Rect
    tally: Rect
    """The count of the ends. It has no height in a game without one."""
    boneyard: Rect
    line: Rect
    counter: Rect
    chart: Rect
    """Of a hand's swings. It has no height outside a review."""
    message: Rect
    plate: Rect
    """The near seat's name and score."""
    hand: Rect
    result: Rect
    shown_hand: Rect
    """After a hand, the result takes the message's place and some of the hand's."""
    hints: Rect

    @staticmethod
    def of(
        width: float,
        height: float,
        *,
        counter: bool = False,
        charted: bool = False,
        tallied: bool = False,
        zoom: float = 1,
        couch: bool = False,
    ) -> "Room":
        width, height = max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
        spare = max(min(width / across, height / down) for across, down in SMALLEST_TABLES)
        x, y = (length * _clamp((1 - 1 / spare) / 2, 0, OVERSCAN * couch) for length in (width, height))
        safe = Rect(x, y, width - 2 * x, height - 2 * y)
        long, short = max(safe.width, safe.height), min(safe.width, safe.height)
        scale = max(min(1.0, spare), min(long / UNSCALED_WINDOW[0], short / UNSCALED_WINDOW[1]))
        least_text = max(SHRUNK_TEXT * scale, COUCH_TEXT * min(width, height) if couch else 0)
        magnified = zoom > 1 or safe.height < SMALLEST_TABLES[0][1]
        zoom *= max(1.0, least_text / (SMALL_TEXT * scale))
        across, down = safe.width / scale, safe.height / scale
        most_zoom = (1 + SHORT_ZOOM * _tallness(safe.height)) / min(scale, 1)
        table_zoom = min(zoom, across / ROOM_PER_ZOOM[0], down / ROOM_PER_ZOOM[1], most_zoom)
        parts = {
            name: Rect(x + part.x * scale, y + part.y * scale, part.width * scale, part.height * scale)
            for name, part in _parts(across, down, table_zoom, counter, charted, tallied).items()
        }
        return Room(scale, zoom, table_zoom, magnified, least_text, safe, **parts)

    @property
    def lead_x(self) -> float:
        """Above the middle of the hand, as far as that leaves the line room on both sides."""
        middle, play = self.line.centre[0], 0.1 * self.line.width
        return _clamp(self.hand.centre[0], middle - play, middle + play)

    def racks(self, counts: Sequence[int]) -> list[Rect]:
        """A rack for each rival, from left to right. They are equal until one needs more room."""
        area, gap = self.rivals, MARGIN * self.scale
        inside = self.rack_tiles(area)
        pitch, trim = min(inside.height, 64 * self.scale) * 0.54, area.width - inside.width
        free = area.width - gap * (len(counts) - 1)
        least = min(280 * self.scale * self.table_zoom, 0.95 * free / len(counts))
        widths = [max(least, trim + pitch * max(count, 7)) for count in counts]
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
        """What the name, the score and the count leave free."""
        zoom = self.table_zoom
        return rack.inset(*(length * self.scale for length in (10, 12 + 24 * zoom, 14 + 54 * zoom, 6)))

    @property
    def boneyard_tiles(self) -> Rect:
        zoom, tray = self.table_zoom, self.boneyard
        area = tray.inset(*(length * self.scale for length in (7, 14 + 18 * zoom, 7, 16 + 22 * zoom)))
        # Large text in a small window can leave the tray room for nothing but its count.
        return area if area.height > 1 else Rect(area.x, tray.y, area.width, 1)


def _parts(
    width: float, height: float, zoom: float, counter: bool, charted: bool, tallied: bool
) -> dict[str, Rect]:
    tall = min(1.0, _tallness(height))
    narrow = width < (NARROW if tall > 1 - HAIR else SMALLEST_TABLES[1][0] - HAIR)
    left, right = MARGIN, width - MARGIN
    bar = Rect(0, 0, width, max(46 + 6 * tall, 24 + 18 * zoom))
    hints = Rect.between(0, height - 10 - 18 * zoom, width, height)
    rivals = Rect(
        left, bar.bottom + 6, right - left, _clamp(0.125 * height, 72 + 14 * tall, 150) + 30 * (zoom - 1)
    )
    # Nothing is picked from the hand in a review, so it gives some room to the chart.
    hand_height = _clamp(0.215 * height, 96 + 36 * tall, 280) * (0.8 if charted else 1)
    hand_top = hints.y - 4 - hand_height
    side = left + max(116 if narrow else _clamp(0.135 * width, 128, 160), 36 + 78 * zoom)
    plate_height = 26 + 56 * zoom
    message = Rect.between(side + MARGIN, hand_top - 4 - (82 if narrow else 48) * zoom, right, hand_top - 4)
    if narrow:
        # The hand needs the whole width, so the plate moves up beside the message.
        plate = Rect.between(left, message.bottom - plate_height, side, message.bottom)
        hand = Rect(left, hand_top, right - left, hand_height)
    else:
        plate = Rect.between(left, hints.y - MARGIN - plate_height, side, hints.y - MARGIN)
        # With room to spare, the hand and the message are centred on the window.
        margin = _clamp((width - 760 * zoom) / 2, MARGIN, side + MARGIN)
        hand = Rect.between(side + MARGIN, hand_top, width - margin, hand_top + hand_height)
        message = Rect(hand.x, message.y, hand.width, message.height)
    given_up = min(18 + 60 * (zoom - 1), hand_height / 2)
    top, counter_width = rivals.bottom + 6, 20 + 56 * zoom
    chart_height = _clamp(0.1 * height, 44 + 12 * tall, 96) if charted else 0
    chart = Rect(message.x, message.y - 2 - chart_height, message.width, chart_height)
    line = Rect.between(side + 6, top, right - (counter_width + 4 if counter else 0), chart.y - 2)
    floor = min(plate.y - MARGIN, message.bottom)
    tally_height, below_tally = (12 + 44 * zoom, 18 + 44 * zoom) if tallied else (0, 0)
    tray = min(floor - top - 2, 270 + 40 * zoom + below_tally)
    tray_top = _clamp(line.centre[1] - tray / 2, top + 2, floor - tray)
    return {
        "bar": bar,
        "rivals": rivals,
        "tally": Rect(left, tray_top, side - left, tally_height),
        "boneyard": Rect(left, tray_top + below_tally, side - left, tray - below_tally),
        "line": line,
        "counter": Rect.around(
            right - counter_width / 2, line.centre[1], counter_width, min(line.height, 290 * zoom)
        ),
        "chart": chart,
        "message": message,
        "plate": plate,
        "hand": hand,
        "result": message.inset(0, 0, 0, -given_up),
        "shown_hand": hand.inset(0, given_up, 0, 2),
        "hints": hints,
    }


def _tallness(height: float) -> float:
    """0 for the shortest of the smallest tables, and 1 for the other."""
    (_, tall), (_, short) = SMALLEST_TABLES
    return max(0, (height - short) / (tall - short))


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
