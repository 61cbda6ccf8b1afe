import QtQuick
import Dominoes.Backend
import Dominoes.Pieces

// An item that glides to its `area` whenever that changes.
Item {
    id: follower

    required property rect area
    required property Scene scene
    required property bool paused
    readonly property bool moving: glide.moving

    function follow(): void {
        glide.headFor([area.x, area.y, area.width, area.height], scene.glide, 0);
    }

    x: glide.at(0)
    y: glide.at(1)
    width: glide.at(2)
    height: glide.at(3)
    onAreaChanged: follow()
    Component.onCompleted: follow()

    Glide {
        id: glide

        paused: follower.paused
    }
}
