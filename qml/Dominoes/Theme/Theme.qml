pragma Singleton

import QtQuick

// Every colour, type size and length that more than one item shares.
QtObject {
    // Grows with the window, so that a large screen shows a large game.
    property real scale: 1
    // How long things take against the normal pace; 0 is at once.
    property real tempo: 1

    readonly property color feltMiddle: "#23764f"
    readonly property color feltEdge: "#0d3a28"
    readonly property color bar: "#e6071d15"
    readonly property color panel: "#99062015"
    readonly property color dialog: "#0f2a20"
    readonly property color scrim: "#b3020b08"
    readonly property color well: "#17ffffff"
    readonly property color hover: "#26ffffff"
    readonly property color outline: "#47ffffff"
    readonly property color hairline: "#1affffff"
    readonly property color text: "#f7f3e8"
    readonly property color quiet: "#bcd3c6"
    readonly property color ink: "#14201b"
    readonly property color gold: "#f6c750"
    readonly property color alarm: "#7d2a1e"

    readonly property color ivoryLit: "#fffef9"
    readonly property color ivoryShaded: "#ede4cc"
    readonly property color ivoryEdge: "#b5a67f"
    readonly property color dimLit: "#cfcab6"
    readonly property color dimShaded: "#bfb79e"
    readonly property color backLit: "#3a5592"
    readonly property color backShaded: "#233767"
    readonly property color backEdge: "#131f3f"
    readonly property color pip: "#1a1e26"
    readonly property color brass: "#c6952f"

    readonly property int small: px(15)
    readonly property int body: px(17)
    readonly property int large: px(22)
    readonly property int heading: px(27)

    readonly property int target: px(44)
    readonly property int gap: px(10)
    readonly property int radius: px(12)
    readonly property int brief: 140 * tempo

    function px(length: real): int {
        return Math.max(1, Math.round(length * scale));
    }
}
