pragma Singleton

import QtQuick

// Every colour, type size and length that more than one item shares.
QtObject {
    id: theme

    // Grows with the window, so that a large screen shows a large game.
    property real scale: 1
    property real zoom: 1
    property real tableZoom: 1
    // Text that shrinks to fit stops at this size.
    property int leastText: 13
    // The part of the window that a television is sure to show.
    property rect safe
    // How long things take against the normal pace; 0 is at once.
    property real tempo: 1
    property bool contrast: false
    // "plain", "coloured" or "numerals".
    property string pips: "plain"
    // What is printed on the button for each action, while a pad is in use.
    property var padNames: ({})

    readonly property color feltMiddle: contrast ? "black" : "#23764f"
    readonly property color feltEdge: contrast ? "black" : "#0d3a28"
    readonly property color bar: contrast ? "#141414" : "#e6071d15"
    readonly property color panel: contrast ? "black" : "#99062015"
    readonly property color dialog: contrast ? "black" : "#0f2a20"
    readonly property color cover: contrast ? "#001a66" : "#14244a"
    readonly property color scrim: contrast ? "#e6000000" : "#cc020b08"
    readonly property color well: "#17ffffff"
    readonly property color hover: "#26ffffff"
    readonly property color outline: contrast ? "white" : "#47ffffff"
    readonly property color hairline: contrast ? "#b3ffffff" : "#1affffff"
    readonly property color text: contrast ? "white" : "#f7f3e8"
    readonly property color quiet: contrast ? "white" : "#bcd3c6"
    readonly property color ink: contrast ? "black" : "#14201b"
    readonly property color gold: contrast ? "#ffe600" : "#f6c750"
    readonly property color marker: contrast ? "#00e5ff" : "#8fe3ff"
    readonly property color alarm: "#7d2a1e"

    readonly property color ivoryLit: contrast ? "white" : "#fffef9"
    readonly property color ivoryShaded: contrast ? "white" : "#ede4cc"
    readonly property color ivoryEdge: contrast ? "#777777" : "#b5a67f"
    readonly property color dimLit: contrast ? "#c8c8c8" : "#d3ceba"
    readonly property color dimShaded: contrast ? "#c8c8c8" : "#c9c1a8"
    readonly property color backLit: contrast ? "#2a5cff" : "#3a5592"
    readonly property color backShaded: contrast ? "#2a5cff" : "#233767"
    readonly property color backEdge: "#131f3f"
    readonly property color pip: contrast ? "black" : "#1a1e26"
    readonly property color brass: contrast ? "black" : "#c6952f"
    // By number. They stay apart under each kind of colour blindness, and stand out on a dimmed tile.
    readonly property list<color> pipColours: [pip, "#d20000", "#217554", "#2131f0", "#531500", "#980b85", "#000030", "#8448cc", "#24000c", "#0c0090"]

    readonly property TypeScale type: TypeScale {
        scale: theme.scale
        zoom: theme.zoom
    }
    readonly property TypeScale table: TypeScale {
        scale: theme.scale
        zoom: theme.tableZoom
    }

    readonly property int target: px(44)
    readonly property int gap: px(10)
    readonly property int radius: px(12)
    readonly property int brief: 140 * tempo

    function px(length: real): int {
        return Math.max(1, Math.round(length * scale));
    }
}
