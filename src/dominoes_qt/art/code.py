"""A link as a QR code."""

from PySide6.QtGui import QImage

from .painting import blank, painting


def code(size: float, text: str) -> QImage:
    """Each square is a whole number of pixels, so it may come out a little smaller."""
    import segno

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=3))
    side = max(1, int(size) // len(rows))
    image = blank(side * len(rows), side * len(rows))
    image.fill("white")
    with painting(image) as painter:
        painter.resetTransform()
        for y, dark in enumerate(rows):
            for x in (x for x, is_dark in enumerate(dark) if is_dark):
                painter.fillRect(x * side, y * side, side, side, "black")
    return image
