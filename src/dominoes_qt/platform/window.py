"""Putting the window back where it was, on a screen that still exists."""

from collections.abc import Mapping

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QGuiApplication, QWindow

from dominoes_qt.layout.room import SMALLEST_WINDOW

FIRST_SIZE = QSize(1280, 800)
TITLE_BAR = QMargins(0, 32, 0, 0)
"""A guess, since a window has no frame until it is shown. The bar must stay within reach."""
FARTHEST = 100_000

Visibility = QWindow.Visibility


def fitted(stored: object, screens: list[QRect]) -> QRect:
    """`stored` moved and shrunk onto the screen that has most of it; else the middle of the first."""
    usable = isinstance(stored, list) and [type(n) is int and abs(n) < FARTHEST for n in stored] == [True] * 4
    wanted = QRect(*stored) if usable and isinstance(stored, list) else QRect()

    def shared(screen: QRect) -> int:
        part = screen.intersected(wanted)
        return part.width() * part.height()

    screen = max(screens, key=shared)
    area = screen.marginsRemoved(TITLE_BAR)
    size = (wanted.size() if wanted.isValid() else FIRST_SIZE.boundedTo(area.size() * 0.94)).boundedTo(
        area.size()
    )
    place = QRect(wanted.topLeft(), size.expandedTo(QSize(*SMALLEST_WINDOW)))
    if not shared(screen):
        place.moveCenter(area.center())
    place.moveLeft(max(area.left(), min(place.left(), area.right() + 1 - place.width())))
    place.moveTop(max(area.top(), min(place.top(), area.bottom() + 1 - place.height())))
    return place


def restore(window: QWindow, stored: Mapping[str, object], *, fullscreen: bool) -> QRect:
    """Show the window, and give the place that it has when it is neither full screen nor maximised."""
    place = fitted(stored.get("place"), [screen.availableGeometry() for screen in QGuiApplication.screens()])
    window.setMinimumSize(QSize(*SMALLEST_WINDOW))
    window.setGeometry(place)
    window.setVisibility(visibility(fullscreen=fullscreen, maximized=stored.get("maximized") is True))
    return place


def visibility(*, fullscreen: bool, maximized: bool) -> QWindow.Visibility:
    return Visibility.FullScreen if fullscreen else Visibility.Maximized if maximized else Visibility.Windowed
