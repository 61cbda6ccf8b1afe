pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend

// What a screen reader finds on the felt. It draws nothing.
Item {
    id: outline

    required property Controller game
    required property Scene scene

    component Spot: Item {
        required property var entry

        x: entry.x
        y: entry.y
        width: entry.width
        height: entry.height
        Accessible.name: entry.name
    }

    Repeater {
        model: outline.scene.spokenFacts

        Spot {
            Accessible.role: Accessible.StaticText
        }
    }

    Repeater {
        model: outline.scene.spokenHand

        Spot {
            Accessible.role: Accessible.Button
            Accessible.selectable: true
            Accessible.selected: entry.selected
            Accessible.onPressAction: outline.game.tapTile(entry.tile)
        }
    }
}
