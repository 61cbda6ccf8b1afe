pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Theme

// Five tiles that spread like a hand of cards.
Item {
    id: fan

    property real size: Theme.px(68)
    // It lies closed until this is set.
    property bool opens: true
    property real opened: 0
    readonly property real spread: Theme.tempo > 0 ? opened : 1

    width: 1
    height: size * 2.8

    NumberAnimation on opened {
        running: fan.opens && Theme.tempo > 0
        to: 1
        duration: 900
        easing.type: Easing.OutBack
    }

    Repeater {
        model: [[1, 3], [3, 5], [6, 6], [6, 4], [4, 2]]

        Tile {
            required property int index
            required property var modelData

            objectName: "ornament"
            x: size * 5.9 * Math.sin(angle * Math.PI / 180) - width / 2
            y: size * (6.93 - 5.9 * Math.cos(angle * Math.PI / 180)) - height / 2
            z: -Math.abs(index - 2)
            size: fan.size
            angle: (index - 2) * 13 * fan.spread
            first: modelData[0]
            second: modelData[1]
            raised: 0.3
        }
    }
}
