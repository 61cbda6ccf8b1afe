pragma Singleton

import QtQuick

// The cloths and the sets of tiles to choose from, by their names in the settings.
QtObject {
    readonly property list<Cloth> cloths: [
        Cloth {
            name: "felt"
            middle: "#23764f"
            edge: "#0d3a28"
            shade: "#062015"
            wood: "#35200f"
            dialog: "#0f2a20"
            quiet: "#bcd3c6"
        },
        Cloth {
            name: "blue"
            middle: "#27679a"
            edge: "#0e2c4a"
            shade: "#06172a"
            wood: "#33200f"
            dialog: "#10253b"
            quiet: "#c0d2e4"
        },
        Cloth {
            name: "wine"
            middle: "#8a2f3f"
            edge: "#3c0f19"
            shade: "#22070d"
            wood: "#24150d"
            dialog: "#30141a"
            quiet: "#e2c6c9"
        },
        Cloth {
            name: "slate"
            middle: "#565e69"
            edge: "#22262d"
            shade: "#101318"
            wood: "#1a1715"
            dialog: "#1f242b"
            quiet: "#cbd1d9"
        },
        Cloth {
            name: "contrast"
            middle: "black"
            edge: "black"
            shade: "black"
            wood: "#141414"
            dialog: "black"
            quiet: "white"
        }
    ]
    readonly property list<TileSet> sets: [
        TileSet {
            name: "ivory"
            face: ["#fffef9", "#ede4cc"]
            dim: ["#d3ceba", "#c9c1a8"]
            edge: "#b5a67f"
            back: ["#3a5592", "#233767"]
            pip: "#1a1e26"
            pin: "#c6952f"
        },
        TileSet {
            name: "porcelain"
            face: ["#ffffff", "#e6ecf3"]
            dim: ["#c9cfd8", "#bfc6d0"]
            edge: "#9fabbb"
            back: ["#d0483f", "#9a2823"]
            pip: "#14295c"
            pin: "#8794a6"
        },
        TileSet {
            name: "maple"
            face: ["#fbe6bd", "#ebc98d"]
            dim: ["#d6c4a2", "#d2bd96"]
            edge: "#a87c42"
            back: ["#96602f", "#69401c"]
            pip: "#33190a"
            pin: "#8a5a24"
        },
        TileSet {
            name: "ebony"
            face: ["#2b2d34", "#0e0f12"]
            dim: ["#33353a", "#2a2c30"]
            edge: "#9a9da8"
            back: ["#1f6f6b", "#124644"]
            pip: "#fbf8ee"
            dimPip: "#a6a6a4"
            pin: "#d9ad4a"
        },
        TileSet {
            name: "contrast"
            face: ["white", "white"]
            dim: ["#c8c8c8", "#c8c8c8"]
            edge: "#777777"
            back: ["#2a5cff", "#2a5cff"]
            pip: "black"
            pin: "black"
        }
    ]
}
