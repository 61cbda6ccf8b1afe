"""Replays the past matches that have no summary yet, a few at a time, so that the window keeps answering."""

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from dominoes_qt.platform.qml import qml_type
from dominoes_qt.storage.archive import Archive

REPLAYS_AT_A_TIME = 12


@qml_type
class Reading(QObject):
    progressed = Signal()
    finished = Signal()
    """Only of a reading that `start` could not finish by itself."""

    def __init__(self, owner: QObject, archive: Archive) -> None:
        super().__init__(owner)
        self._archive, self._unread, self._to_read = archive, 0, 0
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._go_on)

    unread = Property(int, lambda self: self._unread, notify=progressed)
    toRead = Property(int, lambda self: self._to_read, notify=progressed)

    def start(self) -> None:
        self._to_read = self._archive.catch_up(0)
        self._read_some()

    @Slot()
    def stop(self) -> None:
        self._timer.stop()

    def _read_some(self) -> None:
        self._unread = self._archive.catch_up(REPLAYS_AT_A_TIME)
        self.progressed.emit()
        if self._unread:
            self._timer.start()

    @Slot()
    def _go_on(self) -> None:
        self._read_some()
        if not self._unread:
            self.finished.emit()
