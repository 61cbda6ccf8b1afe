"""Whoever is in a seat, as a medallion."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QLinearGradient, QPainterPath, QTransform

from dominoes_qt.assets import RESOURCES
from dominoes_qt.storage.choices import EMBLEMS

from .painting import blank, painting, shade

INK = "#17140f"
TINT = "#8fe3ff"
"""Stands for the seat's colour in person.svg."""


@lru_cache(maxsize=120)
def portrait(size: float, who: str, mood: str, colour: str, initial: str = "") -> QImage:
    """`who` is an animal, an emblem or the train. A person with none is shown by any `initial`."""
    image, seat, inner = blank(size, size), QColor(colour), size / 2 - max(2, 0.06 * size)
    with painting(image) as painter:
        sheen = QLinearGradient(0, -size / 2, 0, size / 2)
        sheen.setStops([(0.0, seat.lighter(114)), (0.4, seat), (1.0, seat.darker(114))])
        painter.setBrush(sheen)
        painter.drawEllipse(QPointF(), size / 2, size / 2)
        if initial and not who:
            painter.fillPath(_letters(size, initial), QColor(INK))
            return image
        # A dark line keeps the rim apart from a background of nearly its colour.
        painter.setBrush(shade(0.6))
        painter.drawEllipse(QPointF(), inner, inner)
        inner -= 0.012 * size
        # As a brush, because a clip would have a jagged edge.
        brush = QBrush(_picture(size, inner, who, mood, colour))
        brush.setTransform(QTransform.fromTranslate(-image.width() / 2, -image.height() / 2))
        painter.setBrush(brush)
        painter.drawEllipse(QPointF(), inner, inner)
    return image


def _picture(size: float, radius: float, who: str, mood: str, colour: str) -> QImage:
    from PySide6.QtSvg import QSvgRenderer  # Here, so that the title screen does not wait for it.

    # A file defines every mood or emblem, and ends by using the first.
    if who in EMBLEMS:
        file, old, new = "emblems", '"#star"', f'"#{who}"'
    else:
        file, old, new = (who, '"#calm"', f'"#{mood}"') if who else ("person", TINT, QColor(colour).name())
    drawing = (RESOURCES / "portraits" / f"{file}.svg").read_text("utf-8")
    # A token has room for the face alone.
    image, reach = blank(size, size), radius * (1.2 if who and size < 34 else 1)
    with painting(image) as painter:
        renderer = QSvgRenderer(drawing.replace(old, new).encode())
        renderer.render(painter, QRectF(-reach, -reach, 2 * reach, 2 * reach))
    return image


def _letters(size: float, text: str) -> QPainterPath:
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setBold(True)
    path.addText(0, 0, font, text)
    box = path.boundingRect()
    scale = size * min(0.0064, 0.7 / max(1, box.width()))
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))
