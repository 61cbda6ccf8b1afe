"""Where a few words go beside a tile: as large and as near as there is room for."""

from PySide6.QtGui import QFont, QFontMetricsF

from dominoes_qt.layout.labels import Labels, beside
from dominoes_qt.layout.room import Room
from dominoes_qt.layout.shapes import NOWHERE, Rect

from .table_rows import GhostRow

HEIGHT = 1.5
"""In sizes of its text."""
GAPS = (0.1, 0.5, 1, 1.6, 2.4, 3.5, 5)
"""In heights."""


def tag_for(ghost: GhostRow, labels: Labels, room: Room, *, below: bool) -> Rect:
    if not ghost.has_a_tag:
        return NOWHERE
    text = max(room.text, 0.37 * min(ghost.area.width, ghost.area.height))
    return tag_by(ghost.area, ghost.words, text, labels, room, disc=ghost.needs >= 0, below=below)


def tag_by(
    area: Rect,
    words: str,
    text: float,
    labels: Labels,
    room: Room,
    *,
    disc: bool = False,
    below: bool = False,
) -> Rect:
    """A `disc` goes before the words."""
    sizes = dict.fromkeys(round(max(room.least_text, share * text)) for share in (1, 0.8, 0.6))
    tries = [(size, gap) for size in sizes for gap in GAPS[:2]] + [(min(sizes), gap) for gap in GAPS[2:]]
    for size, gap in tries:
        height = HEIGHT * size
        width = height * disc + (_width(words, size) + 0.8 * size) * bool(words)
        if found := labels.place(beside(area, width, height, gap * height, below=below)):
            return found
    return NOWHERE


def _width(words: str, size: int) -> float:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return QFontMetricsF(font).horizontalAdvance(words)
