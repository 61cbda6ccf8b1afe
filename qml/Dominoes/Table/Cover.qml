import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Lies over a hand until its owner is at the screen.
Control {
    id: cover

    required property string owner
    required property string key

    objectName: "cover"
    text: qsTr("%1’s tiles").arg(owner)
    note: Pads.invitation || qsTr("Press %1 or tap to look").arg(key)
    activeFocusOnTab: false
    focusOnTap: false
    ringOutset: Theme.px(2)

    Rectangle {
        anchors.fill: parent
        radius: cover.corner
        color: Theme.cover
        border.color: Theme.outline

        // As on the back of a tile.
        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(7)
            radius: Theme.px(6)
            color: "#1f000000"
            border.color: Theme.brass
        }
    }

    Column {
        width: parent.width - 2 * Theme.gap
        anchors.centerIn: parent
        spacing: Theme.px(4)

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: cover.text
            font.pixelSize: Theme.table.heading
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.leastText
            elide: Text.ElideMiddle
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: cover.note
            font.pixelSize: Theme.table.body
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.leastText
            color: Theme.quiet
        }
    }
}
