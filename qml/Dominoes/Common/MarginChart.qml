pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// A bar for each margin: up when ahead and down when behind.
Item {
    id: chart

    required property list<real> margins
    // How many bars there will be, once all are known.
    property int places: margins.length
    // The scale reaches at least so far.
    property real least: 10
    property int current: -1
    property list<int> marked
    property TypeScale type: Theme.type
    readonly property int widest: Math.ceil(Math.max(least, ...margins.map(Math.abs)))
    readonly property real pitch: Math.min((width - axis.x) / places, Theme.px(44))

    function barAt(x: real): int {
        return Math.max(0, Math.min(places - 1, Math.floor((x - axis.x) / pitch)));
    }

    width: parent.width
    height: Theme.px(70) + Theme.type.px(60)

    Repeater {
        model: [`+${chart.widest}`, chart.height > 5 * chart.type.small ? "0" : "", `−${chart.widest}`]

        Label {
            required property int index
            required property string modelData

            x: axis.x - width - Theme.px(8)
            y: index * (chart.height - height) / 2
            height: Math.min(chart.height / 2, 1.6 * chart.type.small)
            fontSizeMode: Text.VerticalFit
            text: modelData
            color: Theme.quiet
            font.pixelSize: chart.type.small
        }
    }

    Rectangle {
        id: axis

        x: chart.type.px(54)
        y: chart.height / 2
        width: chart.width - x
        height: 1
        color: Theme.outline
    }

    Rectangle {
        x: axis.x + chart.pitch * chart.current
        y: Theme.px(3)
        width: chart.pitch
        height: chart.height - 2 * y
        visible: chart.current >= 0
        radius: Theme.px(4)
        color: "transparent"
        border.color: Theme.marker
        border.width: Theme.px(2)
    }

    Repeater {
        model: chart.marked

        Label {
            required property int modelData
            readonly property real nearest: Math.min(chart.places, ...chart.marked.filter(move => move !== modelData).map(move => Math.abs(move - modelData)))

            objectName: "mistake"
            // Marks on neighbouring bars would touch.
            scale: Math.min(1, nearest * chart.pitch / width)
            x: axis.x + chart.pitch * (modelData + 0.5) - width / 2
            y: (chart.margins[modelData] ?? 0) > 0 ? axis.y + Theme.px(2) : axis.y - height - Theme.px(2)
            text: "▼"
            font.pixelSize: chart.type.small
        }
    }

    Repeater {
        model: chart.margins

        Rectangle {
            required property int index
            required property real modelData

            objectName: "bar"
            x: axis.x + chart.pitch * (index + 0.15)
            y: modelData > 0 ? axis.y - height : axis.y + 1
            width: chart.pitch * 0.7
            height: Math.max(Theme.px(3), (axis.y - Theme.px(8)) * Math.abs(modelData) / chart.widest)
            radius: Theme.px(3)
            color: modelData > 0 ? Theme.gold : Theme.quiet
        }
    }
}
