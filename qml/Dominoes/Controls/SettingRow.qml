import QtQuick
import Dominoes.Theme

// A setting's name and what it does. What changes it stands on the right, or underneath when that is too tight.
Control {
    id: row

    property alias control: slot.data
    // It can still be read and focused, to learn why not.
    property bool available: true
    readonly property real inner: width - 2 * Theme.gap
    readonly property bool stacked: slot.width > inner - Theme.type.px(note ? 200 : 160)
    property real padding: Theme.px(4)
    readonly property real beside: inner - (stacked ? 0 : slot.width + Theme.gap)
    // A note that would be squeezed into three lines runs under the control instead.
    readonly property bool noteUnder: !stacked && slot.width > inner / 3 && noteLength.advanceWidth > 1.7 * beside

    width: parent.width
    implicitHeight: 2 * padding + (stacked ? words.height + padding + slot.height : Math.max(Theme.target, words.height, slot.height))
    ringOutset: Theme.px(2)

    TextMetrics {
        id: noteLength

        font.pixelSize: Theme.type.small
        text: row.note
    }

    Column {
        id: words

        x: Theme.gap
        y: row.stacked ? row.padding : (row.height - height) / 2

        Label {
            width: row.beside
            height: Math.max(implicitHeight, row.noteUnder ? slot.height + Theme.px(2) : 0)
            text: row.text
            color: row.available ? Theme.text : Theme.quiet
            font.italic: !row.available
            wrapMode: Text.Wrap
        }

        Label {
            width: row.noteUnder ? row.inner : row.beside
            visible: text !== ""
            bottomPadding: row.noteUnder ? Theme.px(3) : 0
            text: row.note
            color: Theme.quiet
            font.pixelSize: Theme.type.small
            wrapMode: Text.Wrap
        }
    }

    Row {
        id: slot

        x: row.width - width - Theme.px(6)
        y: row.stacked ? row.height - height - row.padding : row.noteUnder ? row.padding : (row.height - height) / 2
        spacing: Theme.gap
    }
}
