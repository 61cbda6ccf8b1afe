import QtQuick
import Dominoes.Theme

// A paragraph, and perhaps a picture under it, that the keys can stop on so as to scroll and read.
Control {
    id: passage

    property string heading
    property string spokenHeading: heading
    property alias font: words.font
    default property alias picture: column.data

    width: parent.width
    implicitHeight: column.height + 2 * column.y
    ringOutset: Theme.px(2)
    Accessible.role: Accessible.StaticText
    // A screen reader passes over a label's description, so the note goes in the name.
    spokenNote: ""
    Accessible.name: [spokenHeading, text, note].filter(Boolean).reduce((said, part) => said ? `${said}${/[.!?…:]$/.test(said) ? "" : "."} ${part}` : part, "")

    data: Column {
        id: column

        x: Theme.gap
        y: Theme.px(8)
        width: passage.width - 2 * x
        spacing: Theme.px(4)

        Label {
            width: parent.width
            visible: text !== ""
            text: passage.heading
            color: Theme.gold
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }

        Label {
            id: words

            width: parent.width
            visible: text !== ""
            text: passage.text
            leading: 1.12
            wrapMode: Text.Wrap
        }
    }
}
