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

    width: parent.width
    implicitHeight: 2 * padding + (stacked ? words.height + padding + slot.height : Math.max(Theme.target, words.height, slot.height))
    ringOutset: Theme.px(2)

    Column {
        id: words

        x: Theme.gap
        y: row.stacked ? row.padding : (row.height - height) / 2
        width: row.inner - (row.stacked ? 0 : slot.width + Theme.gap)

        Label {
            width: parent.width
            text: row.text
            color: row.available ? Theme.text : Theme.quiet
            font.italic: !row.available
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: row.note
            color: Theme.quiet
            font.pixelSize: Theme.type.small
            wrapMode: Text.Wrap
        }
    }

    Row {
        id: slot

        x: row.width - width - Theme.px(6)
        y: row.stacked ? row.height - height - row.padding : (row.height - height) / 2
        spacing: Theme.gap
    }
}
