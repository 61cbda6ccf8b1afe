import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Lies over a hand until its owner is at the screen.
Control {
    id: cover

    required property string owner

    objectName: "cover"
    text: qsTr("%1’s tiles").arg(owner)
    activeFocusOnTab: false
    focusOnTap: false
    ringOutset: Theme.px(2)

    Rectangle {
        anchors.fill: parent
        radius: cover.corner
        color: "#e60f1c3a"
        border.color: Theme.outline
    }

    Column {
        width: parent.width - 2 * Theme.gap
        anchors.centerIn: parent
        spacing: Theme.px(4)

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: cover.text
            font.pixelSize: Theme.heading
            font.weight: Font.DemiBold
            elide: Text.ElideMiddle
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Tap here or press Space to look")
            color: Theme.quiet
        }
    }
}
