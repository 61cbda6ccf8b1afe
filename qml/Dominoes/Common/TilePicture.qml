pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A strip of felt with real tiles on it, for Help.
Rectangle {
    id: picture

    // Words, and tiles: "6-2" lies flat with its 6 on the left, "6|2" stands, and "?" is a back.
    required property list<string> pieces
    property real size: Theme.px(34)

    width: parent.width
    height: flow.height + Theme.px(20)
    radius: Theme.px(8)
    color: Qt.darker(Theme.feltMiddle, 1.25)
    border.color: Theme.hairline

    Flow {
        id: flow

        readonly property real rowHeight: Math.max(Theme.type.px(20), picture.size * (picture.pieces.some(piece => /^(\d+\|\d+|\?)$/.test(piece)) ? 2 : 1))

        x: Math.round((picture.width - width) / 2)
        y: Theme.px(10)
        width: Math.min(picture.width - Theme.gap, children.reduce((sum, piece) => sum + piece.width, 1))

        Repeater {
            model: picture.pieces

            Item {
                id: piece

                required property string modelData
                readonly property var halves: /^(\d+)([-|])(\d+)$/.exec(modelData)
                readonly property bool isTile: halves !== null || modelData === "?"

                width: isTile ? tile.width + (halves?.[2] === "-" ? 0 : Theme.px(2)) : words.width
                height: flow.rowHeight

                Tile {
                    id: tile

                    anchors.centerIn: parent
                    visible: piece.isTile
                    size: picture.size
                    first: Number(piece.halves?.[1] ?? -1)
                    second: Number(piece.halves?.[3] ?? -1)
                    angle: piece.halves?.[2] === "-" ? -90 : 0
                }

                Label {
                    id: words

                    anchors.verticalCenter: parent.verticalCenter
                    visible: !piece.isTile
                    leftPadding: Theme.gap
                    rightPadding: Theme.gap
                    text: piece.modelData
                    font.pixelSize: Theme.type.small
                }
            }
        }
    }
}
