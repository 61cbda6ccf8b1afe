pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Pieces
import Dominoes.Theme

// One shower, and then nothing more to draw.
Item {
    id: confetti

    required property bool paused

    objectName: "confetti"
    visible: fall.moving
    Component.onCompleted: fall.setOff([0], [1], 4200 * Theme.tempo, 0)

    Glide {
        id: fall

        paused: confetti.paused
        easing: Easing.Linear
    }

    Repeater {
        model: 70

        Rectangle {
            required property int index
            readonly property real lane: Math.random()
            readonly property real speed: 1.7 + Math.random()
            readonly property real late: Math.random() * 0.6
            readonly property real turn: fall.progress * 14 * speed + index

            x: confetti.width * lane + Math.sin(turn / 2) * Theme.px(26)
            y: confetti.height * (fall.progress * speed - late) - Theme.px(20)
            width: Theme.px(8)
            height: Theme.px(14) * Math.abs(Math.cos(turn))
            rotation: turn * 25
            antialiasing: true
            color: [Theme.gold, Theme.text, Theme.marker, "#ff9478"][index % 4]
        }
    }
}
