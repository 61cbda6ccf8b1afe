"""Signs for where a word has no room."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from .painting import blank, painting

HALF_A_HOUSE = ((0, -4.6), (5, 0), (3.5, 0), (3.5, 4.4), (1, 4.4), (1, 1.2))


def house(size: float, colour: str) -> QImage:
    image, corners = blank(size, size), [*HALF_A_HOUSE, *((-x, y) for x, y in reversed(HALF_A_HOUSE))]
    with painting(image) as painter:
        painter.setBrush(QColor(colour))
        painter.drawPolygon([QPointF(x, y) * size / 10 for x, y in corners])
    return image


def calendar(size: float, colour: str) -> QImage:
    """A leaf of one, with five pips for its days."""
    with _drawing(image := blank(size, size), size, colour) as painter:
        painter.drawRoundedRect(QRectF(-3.6, -3.2, 7.2, 7), 1, 1)
        painter.drawLines([QLineF(-3.6, -1.5, 3.6, -1.5), *(QLineF(x, -4.2, x, -2.7) for x in (-1.8, 1.8))])
        _pips(painter, (-1.8, 0), (1.8, 0), (0, 1.15), (-1.8, 2.3), (1.8, 2.3))
    return image


def riddle(size: float, colour: str) -> QImage:
    """A tile with a question mark for one half."""
    with _drawing(image := blank(size, size), size, colour) as painter:
        painter.drawRoundedRect(QRectF(-2.5, -4.5, 5, 9), 0.9, 0.9)
        painter.drawLines([QLineF(-1.4, 0.6, 1.4, 0.6), QLineF(0, -1.9, 0, -1.5)])
        painter.drawArc(QRectF(-0.85, -3.6, 1.7, 1.7), -90 * 16, 260 * 16)
        painter.drawPoint(QPointF(0, -0.55))
        _pips(painter, (-1, 1.8), (1, 3.3))
    return image


def ladder(size: float, colour: str) -> QImage:
    with _drawing(image := blank(size, size), size, colour) as painter:
        painter.rotate(10)
        painter.drawLines([QLineF(x, -4.2, x, 4.2) for x in (-2, 2)])
        painter.drawLines([QLineF(-2, y, 2, y) for y in (-2.7, -0.9, 0.9, 2.7)])
    return image


def phone(size: float, colour: str) -> QImage:
    with _drawing(image := blank(size, size), size, colour) as painter:
        painter.drawRoundedRect(QRectF(-3.4, -4, 4.6, 8), 1, 1)
        _pips(painter, (-2, -1.6), (-1.1, 0), (-0.2, 1.6))
        for reach in (1.5, 2.9):
            painter.drawArc(QRectF(1.2 - reach, -1.5 - reach, 2 * reach, 2 * reach), -35 * 16, 70 * 16)
    return image


@contextmanager
def _drawing(image: QImage, size: float, colour: str) -> Iterator[QPainter]:
    """In lines, on a square of ten."""
    with painting(image) as painter:
        painter.scale(size / 10, size / 10)
        painter.setPen(QPen(QColor(colour), 0.55, c=Qt.PenCapStyle.RoundCap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        yield painter


def _pips(painter: QPainter, *places: tuple[float, float]) -> None:
    for x, y in places:
        painter.drawEllipse(QPointF(x, y), 0.25, 0.25)
