import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The points that a lay has just scored. They rise from its tile as it lands, and are soon gone.
Rectangle {
    id: badge

    required property GainRow entry
    required property int glideTime
    required property bool paused
    readonly property string tile: entry.tile
    property real age: 0
    readonly property real risen: 1 - (1 - age) ** 4

    objectName: "risingPoints"
    x: entry.area.x + (entry.area.width - width) / 2
    y: entry.area.y + (entry.area.height - height) / 2 - (Theme.tempo > 0 ? risen : 1) * Math.min(entry.area.width, entry.area.height) * 1.4
    width: points.width + Theme.px(18)
    height: points.height + Theme.px(4)
    visible: false
    opacity: Math.min(1, 4 * (1 - age))
    radius: height / 2
    color: Theme.gold
    border.color: Theme.ink
    onTileChanged: rise.restart()
    Component.onCompleted: rise.restart()

    Label {
        id: points

        anchors.centerIn: parent
        text: `+${badge.entry.points}`
        color: Theme.ink
        font.pixelSize: Theme.table.large
        font.weight: Font.Bold
    }

    SequentialAnimation {
        id: rise

        paused: running && badge.paused

        PropertyAction {
            target: badge
            property: "visible"
            value: false
        }

        PauseAnimation {
            duration: badge.glideTime
        }

        PropertyAction {
            target: badge
            property: "visible"
            value: true
        }

        NumberAnimation {
            target: badge
            property: "age"
            from: 0
            to: 1
            duration: 1400
        }

        PropertyAction {
            target: badge
            property: "visible"
            value: false
        }
    }
}
