pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A person or an animal, with a line under the name.
Card {
    id: card

    property alias who: portrait.who
    property alias initial: portrait.initial
    property alias mood: portrait.mood
    property alias side: portrait.side
    property TypeScale type: Theme.type
    // Kept clear of words, at the right.
    property real spare: 0

    component Words: Label {
        x: portrait.x + portrait.width + Theme.px(8)
        width: card.width - card.spare - x - Theme.px(5)
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.leastText
        elide: Text.ElideMiddle
    }

    height: Theme.px(16) + type.px(44)

    Portrait {
        id: portrait

        x: Theme.px(6)
        y: Math.round((card.height - height) / 2)
        width: 2 * Math.round(Math.min(card.height - 2 * x, 0.3 * card.width) / 2)
        who: ""
        side: 7
    }

    Words {
        id: name

        y: Theme.px(4)
        height: line.visible ? Math.min(card.type.px(25), 0.45 * card.height) : card.height - 2 * y
        text: card.text
        font.pixelSize: card.type.body
        font.weight: Font.DemiBold
    }

    Words {
        id: line

        y: name.y + name.height
        height: card.height - y - Theme.px(3)
        visible: text !== ""
        verticalAlignment: Text.AlignTop
        text: card.note
        color: Theme.quiet
        font.pixelSize: card.type.small
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }
}
