"""Turns the window's key presses into actions, and notes which device was used last."""

from PySide6.QtCore import Property, QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtQuick import QQuickItem, QQuickWindow

from .actions import MOVEMENT
from .keys import action_for

POINTER_EVENTS = {QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin}


class Devices(QObject):
    acted = Signal(str)
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._last = "keyboard"

    last = Property(str, lambda self: self._last, notify=changed)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in POINTER_EVENTS:
            self._used("pointer")
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_pressed(event, _is_typing(window))
        return False

    def _key_pressed(self, event: QKeyEvent, typing: bool) -> bool:
        action = action_for(event, typing=typing)
        if action is None:
            return False
        self._used("keyboard")
        if action in MOVEMENT or not event.isAutoRepeat():
            self.acted.emit(action.value)
        return True

    def _used(self, device: str) -> None:
        if device != self._last:
            self._last = device
            self.changed.emit()


def _is_typing(window: QObject) -> bool:
    focus = window.activeFocusItem() if isinstance(window, QQuickWindow) else None
    return focus is not None and bool(focus.flags() & QQuickItem.Flag.ItemAcceptsInputMethod)
