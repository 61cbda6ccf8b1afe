pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Table
import Dominoes.Theme

// A strip of felt with real tiles on it, for Help.
Rectangle {
    id: picture

    // Words, and tiles: "6-2" lies flat with its 6 on the left, "6|2" stands, and "?" is a back.
    required property list<string> pieces
    readonly property real size: Theme.px(30)

    width: parent.width
    height: (pieces.some(piece => /^(\d\|\d|\?)$/.test(piece)) ? 2 : 1) * size + Theme.px(20)
    radius: Theme.px(8)
    color: Qt.darker(Theme.feltMiddle, 1.25)

    Row {
        anchors.centerIn: parent
        height: parent.height
        scale: Math.min(1, (picture.width - Theme.gap) / width)

        Repeater {
            model: picture.pieces

            Item {
                id: piece

                required property string modelData
                readonly property var halves: /^(\d)([-|])(\d)$/.exec(modelData)
                readonly property bool isTile: halves !== null || modelData === "?"

                width: isTile ? tile.width + (halves?.[2] === "-" ? 0 : Theme.px(3)) : words.width
                height: parent.height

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
                    padding: Theme.gap
                    text: piece.modelData
                    font.pixelSize: Theme.small
                }
            }
        }
    }
}
