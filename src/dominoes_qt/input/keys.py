"""Which action a key stands for."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from .actions import Action

Key, Modifier = Qt.Key, Qt.KeyboardModifier

KEYS: dict[int, Action] = {
    Key.Key_Left: Action.LEFT,
    Key.Key_Right: Action.RIGHT,
    Key.Key_Up: Action.UP,
    Key.Key_Down: Action.DOWN,
    Key.Key_Tab: Action.NEXT,
    Key.Key_Backtab: Action.PREVIOUS,
    Key.Key_Space: Action.CONFIRM,
    Key.Key_Return: Action.CONFIRM,
    Key.Key_Enter: Action.CONFIRM,
    Key.Key_Escape: Action.BACK,
    Key.Key_Z: Action.DRAW,
    Key.Key_M: Action.NEXT_TAB,
    Key.Key_P: Action.PAUSE,
    Key.Key_F1: Action.HELP,
    Key.Key_F11: Action.FULLSCREEN,
}
MODIFIER_KEYS = {Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_Super_L}
SHORTCUT_MODIFIERS = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
EDITING_KEYS = {Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End, Key.Key_Backspace, Key.Key_Delete}

# Where Z, M and P lie on a US keyboard, in each system's own numbering of its keys.
PLACES: dict[str, dict[int, int]] = {
    "win32": {0x2C: Key.Key_Z, 0x32: Key.Key_M, 0x19: Key.Key_P},
    "darwin": {0x06: Key.Key_Z, 0x2E: Key.Key_M, 0x23: Key.Key_P},
    "xkb": {52: Key.Key_Z, 58: Key.Key_M, 33: Key.Key_P},
}


def action_for(event: QKeyEvent, *, typing: bool) -> Action | None:
    """None for a key that belongs to the system, or to the text field being typed in."""
    key = event.key()
    if key in MODIFIER_KEYS or event.modifiers() & SHORTCUT_MODIFIERS:
        return None
    if typing and (key < Key.Key_Escape or key in EDITING_KEYS):
        return None
    if key == Key.Key_Tab and event.modifiers() & Modifier.ShiftModifier:
        return Action.PREVIOUS
    action = KEYS.get(_latin(event), Action.OTHER)
    return None if typing and action is Action.OTHER else action


def _latin(event: QKeyEvent) -> int:
    """The key itself, or, for a letter of another script, the Latin letter in its place."""
    key = event.key()
    if Key.Key_Space <= key <= Key.Key_ydiaeresis or Key.Key_Escape <= key < Key.Key_unknown:
        return key
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return PLACES.get(sys.platform, PLACES["xkb"]).get(place, key)
