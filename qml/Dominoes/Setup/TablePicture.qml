pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Theme

// The table from above, with a chair for each seat.
Item {
    id: table

    readonly property real chairWidth: Math.min(Theme.table.px(230), Math.max(0.325 * width, Setup.crowded ? 0 : (width - Theme.table.px(200)) / 2))
    readonly property real chairHeight: Theme.px(20) + Theme.table.px(46)

    signal picked(int chair)

    width: parent.width
    height: Setup.crowded ? 4 * chairHeight + Theme.px(24) : 3 * chairHeight + Theme.px(Theme.safe.height > Theme.px(640) ? 80 : 14)

    Rectangle {
        anchors.fill: parent
        anchors.margins: 0.4 * table.chairHeight
        anchors.leftMargin: 0.45 * table.chairWidth
        anchors.rightMargin: anchors.leftMargin
        radius: height / 2.6
        color: Qt.darker(Theme.feltMiddle, 1.1)
        border.color: Theme.contrast ? Theme.outline : Qt.lighter(Theme.wood, 1.9)
        border.width: Theme.px(Theme.contrast ? 2 : 9)
    }

    Label {
        anchors.centerIn: parent
        width: Math.min(table.width - 2 * table.chairWidth - Theme.gap, Theme.table.px(180))
        height: table.height - 2 * table.chairHeight - Theme.gap
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Choose a chair to change who sits there.")
        font.pixelSize: Theme.table.small
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.leastText
        wrapMode: Text.Wrap
    }

    Repeater {
        model: Setup.chairs

        FaceCard {
            id: chair

            required property ChairRow entry
            required property int index

            objectName: `chair ${index + 1}`
            x: Math.round(entry.edge === "left" ? 0 : entry.edge === "right" ? table.width - width : entry.along * table.width - width / 2)
            y: Math.round(entry.edge === "far" ? 0 : entry.edge === "near" ? table.height - height - Theme.px(3) : (table.height - height) / 2 + (entry.along - 0.5) * 2 * (height + Theme.px(6)))
            width: table.chairWidth
            height: table.chairHeight
            type: Theme.table
            text: entry.name
            note: entry.note
            spokenNote: ""
            who: entry.who
            initial: entry.initial
            side: entry.side
            Accessible.name: entry.spoken
            onActivated: table.picked(index)

            background: Rectangle {
                radius: chair.corner
                color: Qt.tint(Theme.dialog, chair.hovered ? Theme.hover : Theme.well)
                border.color: Theme.sideColours[chair.side]
            }
        }
    }
}
