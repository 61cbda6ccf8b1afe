"""The window's size and place: restored onto a screen that still exists, and kept as they change."""

from PySide6.QtCore import QMargins, QObject, QRect, QSize, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow

from dominoes_qt.storage.store import Store
from dominoes_qt.table.room import SMALLEST_WINDOW

from .preferences import Preferences

FIRST_SIZE = QSize(1280, 800)
TITLE_BAR = QMargins(0, 32, 0, 0)
"""A guess, since a window has no frame until it is shown. The bar must stay within reach."""
SETTLE_MS = 500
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


class Placement(QObject):
    def __init__(self, window: QWindow, store: Store, preferences: Preferences) -> None:
        super().__init__()
        self._window, self._store, self._preferences = window, store, preferences
        self._stored = store.files.read_table(store.folders.window)
        self._maximized = self._stored.get("maximized") is True
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self.keep)
        window.setMinimumSize(QSize(*SMALLEST_WINDOW))
        self._place = fitted(
            self._stored.get("place"), [s.availableGeometry() for s in QGuiApplication.screens()]
        )
        window.setGeometry(self._place)
        self._show_as_chosen()
        for signal in (window.xChanged, window.yChanged, window.widthChanged, window.heightChanged):
            signal.connect(self._moved)
        window.visibilityChanged.connect(self._visibility_changed)
        preferences.changed.connect(self._show_as_chosen)

    @Slot()
    def keep(self) -> None:
        self._settled.stop()
        self._note_place()
        place = self._place
        now = {"place": [place.x(), place.y(), place.width(), place.height()], "maximized": self._maximized}
        if self._stored | now != self._stored:
            self._stored |= now
            self._store.files.write_table(self._store.folders.window, self._stored)

    def _note_place(self) -> None:
        if self._window.windowStates().value == 0:
            self._place = self._window.geometry()

    @Slot()
    def _moved(self) -> None:
        self._settled.start()

    @Slot()
    def _show_as_chosen(self) -> None:
        full = self._store.settings["fullscreen"]
        if not self._window.isVisible() or full != (self._window.visibility() == Visibility.FullScreen):
            self._note_place()
            otherwise = Visibility.Maximized if self._maximized else Visibility.Windowed
            self._window.setVisibility(Visibility.FullScreen if full else otherwise)
            if not full and not self._maximized:
                # A window that started full screen has no other size of its own to go back to.
                self._window.setGeometry(self._place)

    @Slot()
    def _visibility_changed(self) -> None:
        """The system's own buttons can maximise the window, and enter and leave full screen."""
        now = self._window.visibility()
        if now in (Visibility.Hidden, Visibility.Minimized):
            return
        if now != Visibility.FullScreen:
            self._maximized = now == Visibility.Maximized
        if self._store.settings["fullscreen"] != (now == Visibility.FullScreen):
            self._preferences.choose("fullscreen", now == Visibility.FullScreen)
        self._moved()
