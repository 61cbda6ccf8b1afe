pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Table
import Dominoes.Theme

FocusScope {
    id: screen

    required property int best
    property real opened
    readonly property real spread: Theme.tempo > 0 ? opened : 1

    signal started
    signal reportWanted

    // Tab alone is kept back, to reach the report.
    function handle(action: string): bool {
        if (action === "next" || action === "previous")
            return false;
        started();
        return true;
    }

    NumberAnimation on opened {
        to: 1
        duration: 900
        easing.type: Easing.OutBack
    }

    MouseArea {
        anchors.fill: parent
        onClicked: screen.started()
    }

    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Theme.px(22)
        spacing: Theme.px(14)

        Item {
            id: fan

            width: 1
            height: Theme.px(190)
            anchors.horizontalCenter: parent.horizontalCenter

            Repeater {
                model: [[1, 3], [3, 5], [6, 6], [6, 4], [4, 2]]

                Tile {
                    required property int index
                    required property var modelData

                    x: Theme.px(400) * sine - width / 2
                    y: Theme.px(400) * (1 - cosine) + Theme.px(70) - height / 2
                    z: -Math.abs(index - 2)
                    size: Theme.px(68)
                    angle: (index - 2) * 13 * screen.spread
                    first: modelData[0]
                    second: modelData[1]
                    raised: 0.3
                }
            }
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Dominoes")
            font.pixelSize: Theme.px(72)
            font.weight: Font.Bold
        }

        Label {
            width: screen.width - Theme.px(60)
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Match the ends, empty your hand, race to 100.")
            font.pixelSize: Theme.large
            wrapMode: Text.Wrap
        }

        Label {
            objectName: "best"
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: Theme.px(16)
            text: qsTr("Your best %1").arg(screen.best < 0 ? "–" : screen.best)
            color: Theme.gold
            font.pixelSize: Theme.large
            font.weight: Font.DemiBold
        }

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            height: Theme.px(50)
            padding: Theme.px(30)
            focus: true
            primary: true
            text: qsTr("Press any key or tap to play")
            onActivated: screen.started()
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(16)
        spacing: Theme.gap

        KeyCap {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Tab")
        }

        Button {
            text: qsTr("Something not working?")
            focusOnTap: false
            onActivated: screen.reportWanted()
        }
    }
}
