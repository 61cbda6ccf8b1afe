import QtQuick
import Dominoes.Theme

// Buttons side by side. It is no wider than they are, and wraps where they lack the room.
Flow {
    required property real room

    width: Math.min(room, visibleChildren.reduce((sum, button) => sum + button.width + spacing, 1 - spacing))
    spacing: Theme.px(14)
}
