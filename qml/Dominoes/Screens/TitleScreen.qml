pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Table
import Dominoes.Theme

FocusScope {
    id: screen

    required property int best
    required property bool padInUse
    required property bool padConnected
    property real opened
    readonly property real spread: Theme.tempo > 0 ? opened : 1

    signal started
    signal reportWanted

    // Only Tab and the pad's directions are kept back, to reach the report.
    function handle(action: string): bool {
        if (action === "next" || action === "previous")
            return false;
        if (padInUse && ["left", "right", "up", "down"].includes(action))
            Focus.step(Window.activeFocusItem, true);
        else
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
        anchors.verticalCenterOffset: -Theme.table.px(24)
        spacing: Theme.px(14)

        Item {
            id: fan

            width: 1
            // Large text in a small window needs the room more.
            height: Theme.px(190)
            visible: Theme.safe.height > Theme.px(380) + Theme.table.px(170)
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
            id: pitch

            width: Theme.safe.width - Theme.px(40)
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Match the ends, empty your hand, race to 100.")
            font.pixelSize: Theme.table.large
            wrapMode: Text.Wrap
        }

        Label {
            id: bestScore

            objectName: "best"
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: Theme.px(16)
            text: qsTr("Your best %1").arg(screen.best < 0 ? "–" : screen.best)
            Accessible.role: Accessible.StaticText
            Accessible.name: screen.best < 0 ? qsTr("No best score yet") : text
            font.pixelSize: Theme.table.large
            font.weight: Font.DemiBold
        }

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            type: Theme.table
            height: type.row + Theme.px(6)
            padding: Theme.px(30)
            focus: true
            text: screen.padConnected ? qsTr("Press any button or key, or tap") : qsTr("Press any key or tap to play")
            note: `${pitch.text} ${bestScore.Accessible.name}`
            onActivated: screen.started()
        }
    }

    Row {
        x: Theme.safe.right - width - Theme.px(16)
        y: Theme.safe.bottom - height - Theme.px(16)
        spacing: Theme.gap

        KeyCap {
            anchors.verticalCenter: parent.verticalCenter
            type: Theme.table
            text: screen.padConnected ? "▼" : qsTr("Tab")
        }

        Button {
            type: Theme.table
            text: qsTr("Something not working?")
            focusOnTap: false
            onActivated: screen.reportWanted()
        }
    }
}
