pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// A bar for each match: up for a win and down for a loss, as long as the margin.
Item {
    id: chart

    required property list<int> margins
    readonly property int widest: Math.max(20, ...margins.map(Math.abs))
    readonly property real pitch: Math.min((width - axis.x) / margins.length, Theme.px(44))

    width: parent.width
    height: Theme.px(70) + Theme.type.px(60)

    Repeater {
        model: [`+${chart.widest}`, "0", `−${chart.widest}`]

        Label {
            required property int index
            required property string modelData

            x: axis.x - width - Theme.px(8)
            y: Theme.px(4) + (chart.height - height - Theme.px(8)) * index / 2
            text: modelData
            color: Theme.quiet
            font.pixelSize: Theme.type.small
        }
    }

    Rectangle {
        id: axis

        x: Theme.type.px(54)
        y: chart.height / 2
        width: chart.width - x
        height: 1
        color: Theme.outline
    }

    Repeater {
        model: chart.margins

        Rectangle {
            required property int index
            required property int modelData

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
