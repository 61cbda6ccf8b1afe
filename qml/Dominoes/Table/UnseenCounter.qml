pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// For each number, how many tiles with it are neither in the hand nor on the table.
Panel {
    id: counter

    property alias model: numbers.model

    objectName: "unseenCounter"
    visible: numbers.count > 0

    Label {
        id: title

        y: Theme.px(3)
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("Unseen")
        color: Theme.quiet
        font.pixelSize: Theme.table.small
    }

    Grid {
        id: column

        readonly property real room: counter.height - y - Theme.px(2)
        readonly property real pitch: room / Math.max(1, Math.ceil(numbers.count / columns))

        columns: room / Math.max(1, numbers.count) < Theme.table.px(20) ? 2 : 1
        y: title.y + title.height

        Repeater {
            id: numbers

            Item {
                id: row

                required property UnseenRow entry

                width: counter.width / column.columns
                height: column.pitch
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("Unseen tiles with %1: %2").arg(entry.number).arg(entry.tiles)

                Rectangle {
                    x: row.width * 0.13
                    width: Math.min(row.height - Theme.px(3), row.width * 0.42)
                    height: width
                    anchors.verticalCenter: parent.verticalCenter
                    radius: width * 0.15
                    color: Theme.set.face[1]

                    Painted {
                        source: by("half", {
                            size: Math.max(1, parent.width) * density,
                            number: row.entry.number,
                            ink: Theme.inkFor(row.entry.number, false),
                            numeral: Theme.pips === "numerals"
                        })
                    }
                }

                Label {
                    x: row.width * 0.76 - width / 2
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.entry.tiles
                    font.pixelSize: Theme.table.small
                    font.weight: Font.DemiBold
                }
            }
        }
    }
}
