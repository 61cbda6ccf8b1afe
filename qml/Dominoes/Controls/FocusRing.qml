import QtQuick
import Dominoes.Theme

// The one mark of where the keys will act.
Rectangle {
    property real corner: Theme.radius
    property real outset: Theme.px(4)

    objectName: "focusRing"
    anchors.fill: parent
    anchors.margins: -outset
    radius: corner + outset
    color: "transparent"
    border.color: Theme.gold
    border.width: Theme.px(3)
}
