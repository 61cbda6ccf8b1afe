import QtQuick
import Dominoes.Backend
import Dominoes.Pieces
import Dominoes.Theme

// Whose a lately laid tile was: a rim in their colour, and their face at its corner.
Follower {
    id: mark

    required property MarkRow entry
    readonly property string tile: entry.tile

    // It waits for its tile to land.
    function wait(): void {
        flight.setOff([0], [1], scene.glide, 0);
    }

    objectName: "mark"
    area: entry.area
    visible: !flight.moving && !scene.slamming
    onTileChanged: wait()
    Component.onCompleted: wait()

    Glide {
        id: flight

        paused: mark.paused
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.px(1.5)
        rotation: mark.entry.tilt
        radius: token.width * 0.3
        color: "transparent"
        border.color: Theme.sideColours[token.side]
        border.width: Theme.px(3)
    }

    Portrait {
        id: token

        x: mark.width - 0.46 * width
        y: -0.62 * height
        width: 2 * Math.round(Math.max(0.25 * Math.min(mark.area.width, mark.area.height), Theme.px(8)))
        visible: !mark.entry.atHome
        who: mark.entry.who
        initial: mark.entry.initial
        side: mark.entry.side
    }
}
