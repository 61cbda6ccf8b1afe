pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// For each number, how many tiles with it are neither in the hand nor on the table.
Panel {
    id: counter

    property alias model: rows.model

    objectName: "unseenCounter"
    visible: rows.count > 0

    Label {
        id: title

        y: Theme.px(6)
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("Unseen")
        color: Theme.quiet
        font.pixelSize: Theme.small
    }

    Column {
        id: column

        readonly property real pitch: (counter.height - y - Theme.px(5)) / Math.max(1, rows.count)

        y: title.y + title.height + Theme.px(3)

        Repeater {
            id: rows

            Item {
                id: row

                required property var entry

                width: counter.width
                height: column.pitch

                Rectangle {
                    x: Theme.px(9)
                    width: Math.min(row.height - Theme.px(3), Theme.px(26))
                    height: width
                    anchors.verticalCenter: parent.verticalCenter
                    radius: width * 0.15
                    color: Theme.ivoryShaded

                    Half {
                        width: parent.width
                        number: row.entry.number
                    }
                }

                Label {
                    x: row.width - width - Theme.px(11)
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.entry.count
                    font.weight: Font.DemiBold
                }
            }
        }
    }
}
