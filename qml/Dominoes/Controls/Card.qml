import QtQuick
import Dominoes.Theme

// A large thing to choose, which draws its own face.
Control {
    id: card

    property bool chosen: false

    corner: Theme.px(14)
    ringOutset: Theme.px(3)

    background: Rectangle {
        radius: card.corner
        color: card.hovered ? Qt.tint(Theme.panel, Theme.well) : Theme.panel
        border.color: card.chosen ? Theme.text : Theme.contrast ? Theme.outline : Theme.hairline
        border.width: card.chosen ? Theme.px(2) : 1
    }
}
