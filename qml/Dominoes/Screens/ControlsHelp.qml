pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

Column {
    id: help

    readonly property var keys: [
        ["← →", qsTr("Move through the hand, or choose between L and R")],
        [qsTr("Space or Enter"), qsTr("Lay the tile, lift the cover, continue")],
        ["Z", qsTr("Draw a tile, or pass when the boneyard is empty")],
        ["↑ ↓", qsTr("Up to the tabs and buttons, and back to the hand")],
        [qsTr("Tab"), qsTr("Next control; with Shift, the one before")],
        ["M", qsTr("Next tab")],
        ["P", qsTr("Pause and resume")],
        [qsTr("Esc"), qsTr("Close or go back; otherwise pause")],
        ["F1", qsTr("Help")],
        ["F11", qsTr("Full screen")]
    ]

    Passage {
        heading: qsTr("Mouse and touch")
        text: qsTr("Tap a raised tile to lay it, then L or R if it fits both ends. Or drag it to an end. Tap the boneyard to draw or pass. A tap or a key hurries the deal and the machine.")
    }

    Label {
        padding: Theme.gap
        bottomPadding: 0
        text: qsTr("Keyboard")
        color: Theme.gold
        font.weight: Font.DemiBold
    }

    Repeater {
        model: help.keys

        SettingRow {
            id: row

            required property var modelData

            text: modelData[1]
            reserved: cap.width
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1: %2").arg(cap.text).arg(text)

            KeyCap {
                id: cap

                x: row.width - width - Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData[0]
            }
        }
    }
}
