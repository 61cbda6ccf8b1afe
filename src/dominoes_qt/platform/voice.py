"""Hands sentences to the screen reader."""

import re
import shutil

from PySide6.QtCore import Property, QObject, QProcess, QTimer, Signal, Slot
from PySide6.QtGui import QAccessible

from dominoes_qt.records.names import STEERING

from .qml import qml_singleton

FIRST_ORCA_TO_ANNOUNCE = 45


@qml_singleton
class Voice(QObject):
    said = Signal(str)
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._sentences: list[tuple[str, bool]] = []
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        self._orca: QProcess | None = None
        self._old_orca = False

    oldOrca = Property(bool, lambda self: self._old_orca, notify=changed)
    """Such a reader ignores announcements, but speaks a change in the focused item's description."""

    def say(self, *sentences: str, of_the_table: bool = False) -> None:
        """All that one press leads to is said in one breath, so that no part cuts off another."""
        self._sentences += ((sentence, of_the_table) for sentence in sentences if sentence)
        self._timer.start()

    def withdraw(self) -> None:
        """The table has given way to another, so what is still unsaid of it is no longer so."""
        self._sentences = [
            (sentence, False) for sentence, of_the_table in self._sentences if not of_the_table
        ]

    @Slot(str)
    def mention(self, sentence: str) -> None:
        self.say(sentence)

    def meet_reader(self) -> None:
        if self._orca is None and QAccessible.isActive() and (orca := shutil.which("orca")):
            self._orca = QProcess(self)
            self._orca.finished.connect(self._read_version)
            self._orca.start(orca, ["--version"])

    def stop(self) -> None:
        self._timer.stop()
        if self._orca:
            self._orca.finished.disconnect()
            self._orca.kill()
            self._orca.waitForFinished()

    @Slot()
    def _read_version(self) -> None:
        version = re.match(rb"\d+", self._orca.readAllStandardOutput().data()) if self._orca else None
        self._old_orca = version is not None and int(version[0]) < FIRST_ORCA_TO_ANNOUNCE
        self.changed.emit()
        self._speak()

    @Slot()
    def _speak(self) -> None:
        self.meet_reader()
        if self._sentences and (self._orca is None or self._orca.state() == QProcess.ProcessState.NotRunning):
            text, self._sentences = " ".join(sentence for sentence, _ in self._sentences), []
            self.said.emit(STEERING.sub("", text))
