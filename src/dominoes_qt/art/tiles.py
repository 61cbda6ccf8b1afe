"""A whole tile, face up or face down."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRadialGradient

from .numbers import half
from .painting import light, painting, shade
from .slab import slab, top

BRASS = "#e0b75a"


def face(
    *,
    size: float,
    upright: bool,
    body: list[str],
    numbers: list[int],
    inks: list[str],
    groove: str,
    pin: str,
    numerals: bool,
) -> QImage:
    """`numbers` run from the top or from the left. `body` is the colours that `slab` takes."""
    image, area = slab(size, upright, *body).copy(), top(size, upright)
    middle, reach = area.center(), max(area.width(), area.height()) / 4 + 0.012 * size
    with painting(image) as painter:
        for number, ink, offset in zip(numbers, inks, (-reach, reach), strict=True):
            picture = half(size, number, ink, numerals, upright)
            at = middle + (QPointF(0, offset) if upright else QPointF(offset, 0))
            painter.drawImage(at.toPoint() - QPoint(picture.width(), picture.height()) / 2, picture)
        cut = _groove(middle, size, upright)
        painter.fillRect(cut.translated(1, 1), light(0.6 * (1 - QColor(groove).lightnessF())))
        painter.fillRect(cut, QColor(groove))
        if pin:
            painter.translate(QRectF(cut).center())
            _pin(painter, 0.062 * size, QColor(pin))
    return image


def back(size: float, upright: bool, body: list[str]) -> QImage:
    image, area, inset = slab(size, upright, *body).copy(), top(size, upright), round(0.14 * size) + 0.5
    with painting(image) as painter:
        painter.setPen(QPen(light(0.24), max(1, 0.022 * size)))
        painter.setBrush(shade(0.12))
        painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 0.05 * size, 0.05 * size)
        painter.translate(area.center())
        painter.rotate(45)
        for side, colour in ((0.34 * size, shade(0)), (0.17 * size, QColor(BRASS))):
            painter.setBrush(colour)
            painter.drawRect(QRectF(-side / 2, -side / 2, side, side))
    return image


def _groove(middle: QPointF, size: float, upright: bool) -> QRect:
    long, wide = round(0.74 * size), max(1, round(0.03 * size))
    width, height = (long, wide) if upright else (wide, long)
    return QRect(round(middle.x() - width / 2), round(middle.y() - height / 2), width, height)


def _pin(painter: QPainter, radius: float, colour: QColor) -> None:
    dome = QRadialGradient(-0.35 * radius, -0.4 * radius, 1.5 * radius)
    dome.setStops([(0.0, colour.lighter(165)), (0.5, colour), (1.0, colour.darker(150))])
    painter.setBrush(dome)
    painter.drawEllipse(QPointF(), radius, radius)
