import QtQuick
import Dominoes.Theme

Rectangle {
    id: cap

    property alias text: label.text
    property TypeScale type: Theme.type

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Theme.px(12))
    implicitHeight: label.implicitHeight + Theme.px(4)
    radius: Theme.px(5)
    color: Theme.well
    border.color: Theme.outline

    Label {
        id: label

        anchors.centerIn: parent
        font.pixelSize: cap.type.small
    }
}
