import QtQuick
import Dominoes.Theme

// A domino, drawn about the item's centre. Its shadow and edge fall downwards however it is turned.
Item {
    id: tile

    // The numbers at the top and bottom when upright; -1 shows the back.
    property int first: -1
    property int second: -1
    property real size: Theme.px(40)
    property real angle: 0
    // How far it is off the felt, from 0 to 1.
    property real raised: 0
    property bool dim: false
    readonly property bool faceUp: first >= 0
    readonly property real depth: size * 0.075
    readonly property real cosine: Math.cos(angle * Math.PI / 180)
    readonly property real sine: Math.sin(angle * Math.PI / 180)

    component Slab: Rectangle {
        required property Tile of
        property real drop: 0
        property real spread: 0

        x: (of.width - width) / 2
        y: (of.height - height) / 2 + drop
        width: of.size * 0.93 + spread
        height: of.size * 1.93 + spread
        rotation: of.angle
        radius: of.size * 0.13 + spread / 2
        antialiasing: true
    }

    objectName: "tile"
    implicitWidth: size * (Math.abs(cosine) + 2 * Math.abs(sine))
    implicitHeight: size * (2 * Math.abs(cosine) + Math.abs(sine))

    Slab {
        of: tile
        drop: tile.depth * (1.5 + 3 * tile.raised)
        spread: tile.size * (0.1 + 0.1 * tile.raised)
        color: "#1c000000"
    }

    Slab {
        of: tile
        drop: tile.depth * (1.2 + 2.4 * tile.raised)
        spread: tile.size * 0.02
        color: "#38000000"
    }

    Slab {
        of: tile
        drop: tile.depth / 2
        color: tile.faceUp ? Qt.darker(Theme.faceEdge, tile.dim ? 1.25 : 1) : Theme.backEdge
    }

    Slab {
        id: face

        readonly property bool onItsSide: Math.abs(tile.sine) > Math.abs(tile.cosine)
        readonly property bool upsideDown: (onItsSide ? tile.sine : tile.cosine) < 0

        of: tile
        drop: -tile.depth / 2
        gradient: Gradient {
            orientation: face.onItsSide ? Gradient.Horizontal : Gradient.Vertical

            GradientStop {
                position: face.upsideDown ? 1 : 0
                color: tile.faceUp ? (tile.dim ? Theme.dimLit : Theme.faceLit) : Theme.backLit
            }

            GradientStop {
                position: face.upsideDown ? 0 : 1
                color: tile.faceUp ? (tile.dim ? Theme.dimShaded : Theme.faceShaded) : Theme.backShaded
            }
        }

        Half {
            width: parent.width
            number: tile.first
            turned: numeral ? tile.angle : 0
            dim: tile.dim
        }

        Half {
            anchors.bottom: parent.bottom
            width: parent.width
            number: tile.second
            turned: numeral ? tile.angle : 0
            dim: tile.dim
        }

        Rectangle {
            x: (face.width - width) / 2
            y: (face.height - height) / 2
            width: face.width * (tile.faceUp ? 0.78 : 0.7)
            height: tile.faceUp ? Math.max(1, tile.size * 0.03) : face.height - face.width * 0.3
            radius: tile.faceUp ? 0 : tile.size * 0.06
            antialiasing: true
            color: !tile.faceUp ? "transparent" : Qt.alpha(Theme.pip, Theme.pips === "numerals" ? 0.2 : Theme.contrast ? 1 : 0.45)
            border.color: "#40ffffff"
            border.width: tile.faceUp ? 0 : Math.max(1, tile.size * 0.025)
        }

        Rectangle {
            x: (face.width - width) / 2
            y: (face.height - height) / 2
            width: tile.size * (tile.faceUp ? 0.12 : 0.2)
            height: width
            radius: tile.faceUp ? width / 2 : 0
            rotation: tile.faceUp ? 0 : 45
            visible: !tile.faceUp || Theme.pips !== "numerals"
            antialiasing: true
            color: tile.faceUp ? Theme.pin : "#99e0b75a"
        }
    }
}
