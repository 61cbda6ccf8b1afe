"""What the table is made of: cloth under a lamp, and wood."""

from math import hypot

from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from dominoes_qt.assets import RESOURCES


def cloth(width: int, height: int, middle: str, edge: str, grained: bool) -> QImage:
    # With no alpha, a renderer can copy it from under a moving tile instead of blending it.
    image = QImage(width, height, QImage.Format.Format_RGB32)
    lamp = QRadialGradient(width / 2, height * 0.46, hypot(width, height) * 0.56)
    lamp.setStops([(0.0, QColor(middle)), (0.45, QColor(middle).darker(117)), (1.0, QColor(edge))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), lamp)
        if grained:
            painter.fillRect(image.rect(), QBrush(texture("grain")))
    return image


def texture(name: str) -> QImage:
    # Left to guess the format, Qt would load a library for each that it knows.
    image: QImage = QImage(str(RESOURCES / f"{name}.png"), "PNG")  # type: ignore[call-overload]
    return image


def wood() -> QImage:
    return texture("wood")
