"""Signs for where a word has no room."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage

from .painting import blank, painting

HALF_A_HOUSE = ((0, -4.6), (5, 0), (3.5, 0), (3.5, 4.4), (1, 4.4), (1, 1.2))


def house(size: float, colour: str) -> QImage:
    image, corners = blank(size, size), [*HALF_A_HOUSE, *((-x, y) for x, y in reversed(HALF_A_HOUSE))]
    with painting(image) as painter:
        painter.setBrush(QColor(colour))
        painter.drawPolygon([QPointF(x, y) * size / 10 for x, y in corners])
    return image
