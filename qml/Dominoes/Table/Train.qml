pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A train's lane. It is lit where the near seat may lay, and red while its double is open.
Item {
    id: train

    required property LaneRow entry
    // While a place is being chosen, only the tile's own are lit.
    property bool choosing: false
    readonly property bool lit: entry.open && !choosing
    readonly property real signSize: Math.min(entry.sign.height, Theme.px(26)) - Theme.px(4)

    signal unfolded

    component FlagPart: Rectangle {
        x: 0.3 * train.signSize
        y: 0.2 * train.signSize
        color: Theme.ink
    }

    objectName: `train ${entry.end}`

    Rectangle {
        x: train.entry.area.x
        y: train.entry.area.y + 1
        width: train.entry.area.width
        height: train.entry.area.height - 2
        radius: Theme.px(9)
        color: train.entry.owed ? Theme.alarm : train.lit ? "#16ffffff" : "#30000000"
        border.color: train.lit || train.entry.owed ? Theme.gold : Theme.hairline
        border.width: train.entry.owed ? Theme.px(3) : train.lit ? Theme.px(2) : 1
    }

    // The platform lies over every lane, so that the engine is seen to belong to none of them.
    Rectangle {
        x: Math.round(train.entry.hub.x)
        y: Math.floor(train.entry.hub.y)
        width: Math.round(train.entry.hub.width)
        height: Math.ceil(train.entry.hub.bottom) - y
        color: Theme.brass

        Rectangle {
            x: 1
            width: parent.width - 2
            height: parent.height
            color: Theme.wood
        }
    }

    Portrait {
        x: Math.round(train.entry.face.x)
        y: Math.round(train.entry.face.y)
        width: 2 * Math.round(train.entry.face.width / 2)
        visible: name.visible
        who: train.entry.who
        initial: train.entry.initial
        side: train.entry.side
    }

    Label {
        id: name

        x: train.entry.nameArea.x
        y: train.entry.nameArea.y
        width: train.entry.nameArea.width
        height: train.entry.nameArea.height
        visible: text !== ""
        text: train.entry.name
        font.pixelSize: Theme.table.body
        font.weight: Font.DemiBold
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.leastText
        elide: Text.ElideMiddle
    }

    Control {
        objectName: `fold ${train.entry.end}`
        x: train.entry.fold.x + (train.entry.fold.width - width) / 2
        y: train.entry.fold.y + (train.entry.fold.height - height) / 2
        visible: train.entry.folded > 0
        text: qsTr("Show the whole trains")
        activeFocusOnTab: false
        focusOnTap: false
        onActivated: train.unfolded()

        // A stack of tiles, so that its number is not taken for points.
        Repeater {
            model: [2, 1, 0]

            Rectangle {
                required property int modelData

                anchors.centerIn: parent
                anchors.verticalCenterOffset: (modelData - 1) * Theme.px(3)
                width: Math.max(count.width + 2, train.entry.fold.width - Theme.px(6))
                height: count.height + Theme.px(2)
                radius: Theme.px(4)
                color: Theme.set.dim[0]
                border.color: Theme.set.edge
            }
        }

        Label {
            id: count

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Theme.px(3)
            text: `×${train.entry.folded}`
            color: Theme.set.dimPip
            font.pixelSize: Math.max(Theme.leastText, Math.min(Theme.table.small, 0.4 * train.entry.fold.width))
        }
    }

    Row {
        id: signs

        x: train.entry.sign.right - width - Theme.px(4)
        y: train.entry.sign.y + (train.entry.sign.height - height) / 2

        Rectangle {
            objectName: "openDouble"
            width: train.signSize
            height: width
            visible: train.entry.owed
            radius: width / 2
            color: Theme.gold

            Label {
                anchors.centerIn: parent
                text: "!"
                color: Theme.ink
                font.pixelSize: Math.max(Theme.leastText, 0.8 * train.signSize)
                font.weight: Font.Bold
            }
        }

        Rectangle {
            objectName: "marker"
            width: train.signSize
            height: width
            // A narrow lane has room for one sign.
            visible: train.entry.marked && (!train.entry.owed || train.entry.sign.width > 3 * width)
            radius: width / 2
            color: Theme.marker

            FlagPart {
                width: 0.09 * train.signSize
                height: 0.62 * train.signSize
            }

            FlagPart {
                width: 0.44 * train.signSize
                height: 0.32 * train.signSize
            }
        }
    }

    Label {
        x: train.entry.sign.x
        y: train.entry.sign.y
        width: signs.x - x - Theme.px(5)
        height: train.entry.sign.height
        visible: text !== "" && width > 4 * Theme.leastText
        horizontalAlignment: Text.AlignRight
        text: train.entry.note
        font.pixelSize: Theme.table.small
        font.weight: train.entry.owed ? Font.Bold : Font.Normal
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.leastText
    }
}
