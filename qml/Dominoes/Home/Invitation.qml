import QtQuick
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A card for something to come back to, with a sign and a line on how it stands.
Card {
    id: card

    required property string sign
    readonly property real needs: words.height + Theme.px(16)

    Item {
        id: disc

        x: Math.round(width / 4)
        y: Math.round((card.height - height) / 2)
        width: 2 * Theme.px(card.width > Theme.type.px(230) ? 21 : 13)
        height: width

        Painted {
            source: by(card.sign, {
                size: disc.width * density,
                colour: `${Theme.gold}`
            })
        }
    }

    Column {
        id: words

        x: disc.x + disc.width + disc.x
        y: Math.round((card.height - height) / 2)
        width: card.width - x - Theme.px(6)

        Label {
            width: parent.width
            text: card.text
            font.weight: Font.Bold
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            text: card.note
            color: Theme.quiet
            font.pixelSize: Theme.type.small
            wrapMode: Text.Wrap
        }
    }
}
