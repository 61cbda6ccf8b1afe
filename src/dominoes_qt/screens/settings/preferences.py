"""The settings, as QML reads and changes them."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QJSValue

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.pace import guard_ms
from dominoes_qt.records import MAX_NAME
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.storage.settings import SETTINGS, Settings


@qml_singleton
class Preferences(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, tabs: Tabs) -> None:
        super().__init__()
        self._settings, self._tabs = settings, tabs
        settings.watch(lambda name: self.changed.emit())

    values = Property(dict, lambda self: {name: self._settings[name] for name in SETTINGS}, notify=changed)
    guard = Property(int, lambda self: guard_ms(self._settings), notify=changed)
    longestName = Property(int, lambda self: MAX_NAME, constant=True)

    @Slot(str, "QVariant")
    def choose(self, name: str, value: object) -> None:
        if isinstance(value, QJSValue):
            value = value.toVariant()
        # QML has only one kind of number, and may hand a whole one over as a float.
        self._settings[name] = round(value) if isinstance(value, float) else value
        if name == "level":
            self._tabs.change_level()
