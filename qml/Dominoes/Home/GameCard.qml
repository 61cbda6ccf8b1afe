pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

Card {
    id: card

    required property CardRow entry
    // Cards in a row are as tall as the tallest needs.
    readonly property real needs: words.y + words.height + particulars.height + Theme.px(18)

    objectName: `card ${entry.game}`
    text: entry.name
    note: entry.spoken

    Rectangle {
        id: picture

        readonly property real size: Math.round(Math.min(0.36 * height, width / 5.4))

        x: Theme.px(6)
        y: x
        width: card.width - 2 * x
        height: Theme.px(Theme.safe.height > Theme.px(640) ? 112 : 70)
        radius: card.corner - Theme.px(4)
        color: Theme.contrast ? "#222222" : ["#1f7f5c", "#2d4a94", "#8c3344", "#96621f"][card.entry.group % 4]

        Repeater {
            model: card.entry.tiles

            Tile {
                required property int index
                required property string modelData
                readonly property real place: index - (card.entry.tiles.length - 1) / 2

                objectName: "ornament"
                x: Math.round(picture.width / 2 + 1.14 * size * place - width / 2)
                y: Math.round(picture.height / 2 + 0.1 * size * (place * place - 1) - height / 2)
                size: picture.size
                angle: 9 * place
                coloured: Theme.pips === "coloured"
                first: modelData === "?" ? -1 : modelData.split("-")[0]
                second: modelData === "?" ? -1 : modelData.split("-")[1]
            }
        }
    }

    Column {
        id: words

        x: Theme.px(12)
        y: picture.y + picture.height + Theme.px(6)
        width: card.width - 2 * x

        Label {
            width: parent.width
            text: card.text
            font.pixelSize: Theme.type.large
            font.weight: Font.Bold
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            text: card.entry.line
            font.pixelSize: Theme.type.small
            wrapMode: Text.Wrap
        }
    }

    Label {
        id: particulars

        x: words.x
        y: card.height - height - Theme.px(9)
        width: words.width
        text: card.entry.particulars
        color: Theme.quiet
        font.pixelSize: Theme.type.small
        wrapMode: Text.Wrap
    }
}
