"""A tile with nothing on it yet: its shadow, its side and its top. The lamp is always above and to the left.

`size` is the side of one half, in pixels.
"""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen

from .painting import blank, light, painting, shade

SEAM = 0.06
"""What keeps neighbours in the line apart. This and the next three are shares of `size`."""
DEPTH, CORNER, MARGIN = 0.085, 0.12, 0.25
SHADOW_STEPS = 7
DARK = 0.25


def top(size: float, upright: bool) -> QRectF:
    """On whole pixels, about the middle of the picture."""
    width, height = (round((halves - SEAM) * size) for halves in _halves(upright))
    depth = round(DEPTH * size)
    return QRectF(-(width // 2), -((height + depth) // 2), width, height)


@lru_cache(maxsize=12)
def slab(size: float, upright: bool, lit: str, shaded: str, edge: str) -> QImage:
    image, face, corner = _canvas(size, upright), top(size, upright), CORNER * size
    side = face.translated(0, round(DEPTH * size))
    with painting(image) as painter:
        _soft_shadow(painter, side.translated(0.015 * size, 0.035 * size), size, blur=0.1, darkness=0.5)
        painter.setBrush(
            _downwards(face.bottom() - corner, side.bottom(), QColor(edge), QColor(edge).darker(130))
        )
        painter.drawRoundedRect(side, corner, corner)
        sheen = QLinearGradient(face.topLeft(), face.bottomRight())
        sheen.setStops([(0.1, QColor(lit)), (1.0, QColor(shaded))])
        painter.setBrush(sheen)
        painter.drawRoundedRect(face, corner, corner)
        bevel = max(1, 0.03 * size)
        painter.setBrush(shade(0))
        # Dark tiles need a brighter rim, or the line would be one black bar.
        rim = 0.6 if QColor(lit).lightnessF() < DARK else 0.3
        painter.setPen(QPen(_downwards(face.top(), face.bottom(), light(rim), light(rim - 0.18)), bevel))
        inner = corner - bevel / 2
        painter.drawRoundedRect(face.adjusted(bevel / 2, bevel / 2, -bevel / 2, -bevel / 2), inner, inner)
    return image


def shadow(size: float, upright: bool) -> QImage:
    """Of a tile that is off the cloth."""
    image = _canvas(size, upright)
    with painting(image) as painter:
        _soft_shadow(painter, top(size, upright), size, blur=0.2, darkness=0.4)
    return image


def _halves(upright: bool) -> tuple[int, int]:
    return (1, 2) if upright else (2, 1)


def _canvas(size: float, upright: bool) -> QImage:
    across, down = _halves(upright)
    return blank((across + 2 * MARGIN) * size, (down + 2 * MARGIN) * size)


def _soft_shadow(painter: QPainter, under: QRectF, size: float, *, blur: float, darkness: float) -> None:
    painter.setBrush(shade(darkness / SHADOW_STEPS))
    for step in range(SHADOW_STEPS):
        spread = blur * size * (1.5 * step / SHADOW_STEPS - 0.5)
        corner = CORNER * size + max(0, spread)
        painter.drawRoundedRect(under.adjusted(-spread, -spread, spread, spread), corner, corner)


def _downwards(start: float, end: float, upper: QColor, lower: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, start, 0, end)
    gradient.setStops([(0.0, upper), (1.0, lower)])
    return gradient
