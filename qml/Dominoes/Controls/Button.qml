import QtQuick
import Dominoes.Theme

Control {
    id: button

    property bool primary: false
    property TypeScale type: Theme.type
    property real padding: Theme.px(18)

    implicitWidth: Math.max(type.row, label.implicitWidth + 2 * padding)
    implicitHeight: type.row
    corner: height / 2

    Rectangle {
        anchors.fill: parent
        radius: button.corner
        opacity: button.pressed ? 0.75 : 1
        color: button.primary ? (button.hovered ? "white" : Theme.text) : button.hovered ? Theme.hover : Theme.well
        border.color: button.primary ? color : Theme.outline
    }

    Label {
        id: label

        anchors.centerIn: parent
        text: button.text
        color: button.primary ? Theme.ink : Theme.text
        font.pixelSize: button.type.body
        font.weight: button.primary ? Font.DemiBold : Font.Normal
    }
}
