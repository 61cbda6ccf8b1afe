"""What the painters share."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter


def blank(width: float, height: float) -> QImage:
    """Its sides are even, so that it is sharp when centred on a whole pixel."""
    image = QImage(2 * ceil(width / 2), 2 * ceil(height / 2), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    """From the middle of the image, and with no outlines."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(image.width() / 2, image.height() / 2)
        yield painter


def light(strength: float) -> QColor:
    return QColor.fromRgbF(1, 1, 1, strength)


def shade(strength: float) -> QColor:
    return QColor.fromRgbF(0, 0, 0, strength)
