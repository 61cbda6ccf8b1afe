import QtQuick
import Dominoes.Theme

// A setting's name and what it does, with room on the right for what changes it.
Control {
    id: row

    property string note
    property real reserved: 0

    width: parent.width
    implicitHeight: Math.max(Theme.px(50), words.height + Theme.px(12))
    ringOutset: Theme.px(2)
    Accessible.description: note

    Column {
        id: words

        x: Theme.gap
        width: row.width - row.reserved - 3 * Theme.gap
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            text: row.text
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: row.note
            color: Theme.quiet
            font.pixelSize: Theme.small
            wrapMode: Text.Wrap
        }
    }
}
