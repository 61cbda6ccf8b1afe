"""The window divided into the parts of the table.

Lengths are written for a small window and grow with `scale`; those that hold text also grow with its zoom.
The parts depend on the window and the settings alone, so nothing shifts as tiles come and go.
"""

from functools import lru_cache
from typing import NamedTuple

from .shapes import NOWHERE, Rect, clamp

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
HAND_ROW = 490
"""Eleven tiles that can each be tapped."""
LONG_HAND_ROW = 670
NARROW, WIDE = 700, 1000
PANEL = 340
MARGIN = 10
GAP = 6


class Furniture(NamedTuple):
    """What a table must find room for."""

    seats: int = 2
    sides: int = 2
    tallied: bool = False
    counter: bool = False
    charted: bool = False
    """The coach has a panel, as in a review."""
    advised: bool = False
    exhibit: bool = False
    """A hint has more to say than the usual sentence, and may have tiles to show."""
    listed: bool = False
    """The other seats share the line's room, instead of sitting round it."""
    long_hands: bool = False
    open_hands: bool = False
    """The other seats' tiles are to be studied, so they need as much room as the near seat's."""


class Room(NamedTuple):
    scale: float
    zoom: float
    """How much larger than `scale` text is drawn in dialogs, which scroll."""
    table_zoom: float
    """And on the table, which cannot."""
    least_text: float
    """Text that shrinks to fit stops at this size."""
    safe: Rect
    """All that matters lies in here."""
    bar: Rect
    score_pad: Rect
    far_side: Rect
    left_side: Rect
    right_side: Rect
    """For the other seats. A side where nobody sits has no size."""
    tally: Rect
    """The count of the ends. It has no height in a game without one."""
    line: Rect
    table: Rect
    """All the felt above the message: the line and what stands round it."""
    counter: Rect
    panel: Rect
    """The coach's: beside the table if there is the width, and otherwise in the message's place."""
    exhibit: Rect
    """The tiles that bear an idea out. Neither has any height where it is not needed."""
    message: Rect
    boneyard: Rect
    hand: Rect
    plate: Rect
    """The near seat's face and name."""
    result: Rect
    shown_hand: Rect
    """After a hand, the result takes the message's place and some of the hand's."""
    hints: Rect

    @property
    def text(self) -> float:
        """The usual size of it on the table."""
        return SMALL_TEXT * self.table_zoom * self.scale

    @property
    def is_bare(self) -> bool:
        return not self.hand.height

    @staticmethod
    @lru_cache(maxsize=16)
    def bare(width: float, height: float) -> "Room":
        """For the board alone, on a guest's page, which has its own place for all else."""
        whole, scale = Rect(0, 0, width, height), clamp(min(width / 900, height / 420), 1, 2)
        parts = dict.fromkeys(Room._fields[4:], NOWHERE)
        parts |= {"line": whole.inset(*[GAP] * 4), "table": whole, "hand": whole._replace(height=0)}
        return Room(scale, 1, 1, 0.9 * SHRUNK_TEXT * scale, **parts)

    @staticmethod
    def of(
        width: float,
        height: float,
        furniture: Furniture | None = None,
        *,
        zoom: float = 1,
        couch: bool = False,
    ) -> "Room":
        width, height = max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
        spare = max(min(width / across, height / down) for across, down in SMALLEST_TABLES)
        x, y = (length * clamp((1 - 1 / spare) / 2, 0, OVERSCAN * couch) for length in (width, height))
        safe = Rect(x, y, width - 2 * x, height - 2 * y)
        long, short = max(safe.width, safe.height), min(safe.width, safe.height)
        scale = max(min(1.0, spare), min(long / UNSCALED_WINDOW[0], short / UNSCALED_WINDOW[1]))
        least_text = max(SHRUNK_TEXT * scale, COUCH_TEXT * min(width, height) if couch else 0)
        zoom *= max(1.0, least_text / (SMALL_TEXT * scale))
        across, down = safe.width / scale, safe.height / scale
        most_zoom = (1 + SHORT_ZOOM * _tallness(safe.height)) / min(scale, 1)
        table_zoom = min(zoom, across / ROOM_PER_ZOOM[0], down / ROOM_PER_ZOOM[1], most_zoom)
        parts = {
            name: Rect(x + part.x * scale, y + part.y * scale, part.width * scale, part.height * scale)
            for name, part in _parts(across, down, table_zoom, furniture or Furniture()).items()
        }
        return Room(scale, zoom, table_zoom, least_text, safe, **parts)


def _parts(width: float, height: float, zoom: float, furniture: Furniture) -> dict[str, Rect]:
    tall = min(1.0, _tallness(height))
    bar = Rect(0, 0, width, max(46 + 4 * tall, 24 + 18 * zoom))
    hints = Rect.between(0, height - 10 - 18 * zoom, width, height)
    felt = Rect.between(MARGIN, bar.bottom + GAP, width - MARGIN, hints.y - 4)
    aside = PANEL * zoom
    beside = furniture.charted and felt.width - aside > NARROW + 200 * (zoom - 1) and tall == 1
    panel = Rect(felt.right - aside, felt.y, aside, felt.height * beside)
    felt = felt.inset(0, 0, (aside + MARGIN) * beside, 0)
    corner = clamp(0.12 * width, 112, 126) + 64 * (zoom - 1)
    # Nothing is picked from the hand in a review, so it gives some room to the coach.
    hand = clamp(0.19 * height - 20 * (zoom - 1), 96 + (32 - 10 * (zoom - 1)) * tall, 280)
    hand *= 0.8 if furniture.charted and zoom < 1.2 else 1
    near = _near_parts(felt, corner, hand, zoom, furniture)
    message = near["message"] = near["message"].inset(0, -24 * zoom * furniture.advised, 0, 0)
    row = clamp(0.09 * height, 44 + 12 * tall, 96)
    exhibit = Rect(message.x, message.y - 1 - row * furniture.exhibit, message.width, row * furniture.exhibit)
    floor = exhibit.y
    if beside:
        exhibit = Rect.between(message.x, message.y - row, message.right, message.bottom)
        floor = exhibit.y
    elif furniture.charted:
        floor = message.y - 1 - row - 40 * tall
        panel = Rect.between(message.x, floor, message.right, near["result"].bottom)
        exhibit = Rect(panel.x, panel.bottom - row, panel.width, row)
    above = Rect.between(felt.x, felt.y, felt.right, near["plate"].y - GAP)
    far = _far_parts(above, corner, floor - 2, zoom, tall, furniture)
    return {"bar": bar, "hints": hints, "panel": panel, "exhibit": exhibit, **near, **far}


def _near_parts(
    felt: Rect, corner: float, hand_height: float, zoom: float, furniture: Furniture
) -> dict[str, Rect]:
    """The hand and the message, between the boneyard and the near seat's plate."""
    between = felt.inset(corner + MARGIN, felt.height - hand_height, corner + MARGIN, 0)
    narrow = between.width < (LONG_HAND_ROW if furniture.long_hands else HAND_ROW)
    message_height = max((72 if between.width < HAND_ROW else 56) * narrow, 40 * zoom)
    message = Rect(between.x, between.y - 5 - message_height, between.width, message_height)
    # A hand that needs the whole width sends the other two up beside the message.
    hand = Rect(felt.x, between.y, felt.width, hand_height) if narrow else between
    level = message if narrow else hand
    given_up = min(24 + 50 * (zoom - 1), hand_height / (5 if furniture.charted else 2))
    return {
        "message": message,
        "boneyard": Rect(felt.x, level.y, corner, level.height),
        "hand": hand,
        "plate": Rect(felt.right - corner, level.y, corner, level.height),
        "result": message.inset(0, 0, 0, -given_up),
        "shown_hand": hand.inset(0, given_up, 0, 2),
    }


def _far_parts(
    area: Rect, corner: float, floor: float, zoom: float, tall: float, furniture: Furniture
) -> dict[str, Rect]:
    """The line, which reaches down to `floor`, and all that stands round it."""
    seats, sides, band = furniture.seats, furniture.sides, max(50 + 10 * tall, 12 + 36 * zoom)
    far_height = max(band, min(0.27 * area.height, 126)) if furniture.open_hands else band
    share = 1 if furniture.listed else 0.42
    pad_height = min(5 + sides * (2 + 18 * zoom) + 9 + 6 * zoom, max(60, band, share * area.height))
    if sides == 2 and area.width > WIDE and zoom < 1.4:
        pad_height = 32 + 102 * zoom
    pad = Rect(area.x, area.y, corner, pad_height)
    tally = Rect(area.right - corner, area.y, corner, band if furniture.tallied else 0)
    cramped = area.width < NARROW * zoom and not furniture.tallied
    far_right = area.right if cramped else tally.x - MARGIN
    far = Rect.between(pad.right + MARGIN, area.y, far_right, area.y + far_height)
    far = far._replace(height=0) if seats == 3 or furniture.listed else far
    # Where it is width that the line lacks, the seats at the sides give up some.
    slim = area.width < NARROW or (area.width < WIDE and tall == 1 and sides == 2)
    wing = 0 if seats == 2 or furniture.listed else corner * (0.77 if slim else 1)
    top, beside_the_pad = area.y + max(band, pad_height) + GAP, wing == corner or area.width > WIDE
    beside_the_pad |= furniture.listed
    left_side = Rect.between(area.x, min(top, area.bottom), area.x + wing, area.bottom)
    right_side = left_side._replace(x=area.right - wing)
    counter = 20 + 56 * zoom if furniture.counter else 0
    line = Rect.between(
        (pad.right if beside_the_pad and (wing or pad_height > band or furniture.listed) else left_side.right)
        + GAP,
        max(far.bottom + GAP, 0 if beside_the_pad else top),
        right_side.x - GAP - counter,
        floor,
    )
    return {
        "score_pad": pad,
        "tally": tally,
        "far_side": far,
        "left_side": left_side,
        "right_side": right_side,
        "line": line,
        "table": Rect.between(area.x - GAP, area.y - GAP, area.right + GAP, floor),
        "counter": Rect.around(
            line.right + 4 + counter / 2, line.centre[1], counter, min(line.height, 290 * zoom)
        ),
    }


def _tallness(height: float) -> float:
    """0 for the shortest of the smallest tables, and 1 for the other."""
    (_, tall), (_, short) = SMALLEST_TABLES
    return max(0, (height - short) / (tall - short))
