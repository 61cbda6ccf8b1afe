import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// The move that ends a hand: a ring that spreads from its tile, and the word called out.
Item {
    id: flourish

    required property FlourishRow entry
    required property Scene scene
    readonly property bool blocks: entry.kind === "block"
    readonly property rect line: scene.parts.line
    readonly property point blow: Qt.point(entry.area.x + entry.area.width / 2, entry.area.y + entry.area.height / 2)
    readonly property real since: impact.progress

    // How far the tiles jump.
    signal jolted(real height)

    objectName: "flourish"
    visible: since > 0
    onSinceChanged: jolted(blocks ? 0 : Math.round(Theme.px(9) * Math.max(0, 1 - 1.8 * since) * Math.abs(Math.sin(11 * since))))
    Component.onCompleted: impact.setOff([0], [1], 1.3 * scene.glide, scene.glide * (blocks ? 1 : scene.slamGlides))
    Component.onDestruction: jolted(0)

    component Ring: Rectangle {
        required property real spread
        required property point at

        x: at.x - width / 2
        y: at.y - height / 2
        width: Theme.px(70 + 300 * Math.sqrt(Math.max(0, spread)))
        height: width
        visible: spread > 0 && spread < 1
        radius: width / 2
        color: "transparent"
        border.color: Qt.alpha(Theme.gold, Math.min(1, 1 - spread))
        border.width: Theme.px(2 + 9 * (1 - spread))
    }

    Glide {
        id: impact

        paused: Controller.paused
        easing: Easing.Linear
    }

    Ring {
        at: flourish.blow
        spread: flourish.blocks ? 0 : flourish.since
    }

    Ring {
        at: flourish.blow
        spread: flourish.entry.kind === "capicua" ? (flourish.since - 0.3) / 0.7 : 0
    }

    Rectangle {
        id: stamp

        readonly property bool above: flourish.blow.y > flourish.line.y + flourish.line.height / 2

        x: flourish.line.x + (flourish.line.width - width) / 2
        y: flourish.line.y + (flourish.line.height - height) * (above ? 0.06 : 0.94)
        width: call.width + call.font.pixelSize
        height: call.height + Theme.px(12)
        // It is stamped down.
        scale: 1 + 0.8 * Math.max(0, 1 - 4 * flourish.since) ** 2
        rotation: flourish.blocks ? 3 : -3
        antialiasing: true
        radius: Theme.radius
        color: flourish.blocks ? Theme.alarm : flourish.entry.kind === "capicua" ? Theme.gold : Theme.dialog
        border.color: flourish.blocks ? Theme.text : flourish.entry.kind === "capicua" ? Theme.ink : Theme.gold
        border.width: Theme.px(3)

        Label {
            id: call

            anchors.centerIn: parent
            text: flourish.entry.call
            color: stamp.border.color
            font.pixelSize: Math.min(Theme.px(50), flourish.line.height / 5)
            font.weight: Font.Black
        }
    }
}
