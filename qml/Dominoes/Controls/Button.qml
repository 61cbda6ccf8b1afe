import QtQuick
import Dominoes.Theme

Control {
    id: button

    property TypeScale type: Theme.type
    property real padding: Theme.px(18)
    // Seldom needed, so it has no face until it is pointed at.
    property bool quiet: false

    implicitWidth: Math.max(type.row, label.implicitWidth + 2 * padding)
    implicitHeight: type.row
    corner: height / 2

    Rectangle {
        anchors.fill: parent
        radius: button.corner
        visible: !button.quiet || button.ringed || button.hovered
        opacity: button.pressed ? 0.75 : 1
        color: button.ringed ? (button.hovered ? "white" : Theme.text) : button.hovered ? Theme.hover : Theme.well
        border.color: button.ringed ? color : Theme.outline
    }

    Label {
        id: label

        anchors.centerIn: parent
        text: button.text
        color: button.ringed ? Theme.ink : button.quiet ? Theme.quiet : Theme.text
        font.pixelSize: button.type.body
    }
}
