pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend

// What a screen reader finds on the felt. It draws nothing.
Item {
    id: outline

    required property Scene scene

    component Spot: Item {
        required property SpokenRow entry

        x: entry.area.x
        y: entry.area.y
        width: entry.area.width
        height: entry.area.height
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
            Accessible.onPressAction: Controller.tapTile(entry.tile)
        }
    }
}
