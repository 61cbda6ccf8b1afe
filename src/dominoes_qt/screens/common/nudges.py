"""A sign for a press that did nothing."""

from PySide6.QtCore import QObject, Signal, Slot

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.platform.voice import Voice


@qml_singleton
class Nudges(QObject):
    given = Signal(str)

    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice = voice

    @Slot()
    def tooSoon(self) -> None:
        self._give(self.tr("Too quick. Press again."))

    @Slot()
    def noUse(self) -> None:
        self._give(self.tr("That does nothing just now."))

    def _give(self, text: str) -> None:
        self.given.emit(text)
        self._voice.say(text)
