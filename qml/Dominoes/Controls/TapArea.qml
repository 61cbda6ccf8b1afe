import QtQuick
import Dominoes.Theme

// Covers its parent, and reaches past it where that is too small for a finger.
MouseArea {
    anchors.centerIn: parent
    width: Math.max(parent.width, Theme.target)
    height: Math.max(parent.height, Theme.target)
    hoverEnabled: true
    cursorShape: Qt.PointingHandCursor
}
