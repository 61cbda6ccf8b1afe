pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// One number, as pips or as a numeral.
Item {
    id: half

    required property int number
    // How far the tile is turned, so that a numeral can stay upright.
    property real turned: 0
    property bool dim: false
    readonly property color ink: dim ? Theme.dimPip : Theme.pip
    readonly property bool numeral: Theme.pips === "numerals"
    // Places on a three by three grid, counted in reading order.
    readonly property var patterns: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8], [0, 2, 3, 4, 5, 6, 8], [0, 1, 2, 3, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
    // Seven or more need air between them to be told apart.
    readonly property real dot: number > 6 ? 0.17 : 0.2
    readonly property real pitch: number > 6 ? 0.28 : 0.26

    height: width

    Repeater {
        model: half.numeral ? [] : half.patterns[half.number] ?? []

        Rectangle {
            required property int modelData

            x: half.width * (0.5 + half.pitch * (modelData % 3 - 1)) - width / 2
            y: half.width * (0.5 + half.pitch * (Math.floor(modelData / 3) - 1)) - width / 2
            // The software renderer draws a circle round only at an even width.
            width: half.width < 30 ? half.width * half.dot : 2 * Math.round(half.width * half.dot * 0.485)
            height: width
            radius: width / 2
            antialiasing: true
            color: Theme.pips === "coloured" ? Theme.pipColours[Math.max(0, half.number)] : half.ink
        }
    }

    Loader {
        anchors.centerIn: parent
        active: half.numeral && half.number >= 0
        rotation: -half.turned
        sourceComponent: Label {
            text: half.number
            color: half.ink
            font.pixelSize: Math.max(1, half.width * 0.84)
            font.weight: Font.Bold
        }
    }
}
