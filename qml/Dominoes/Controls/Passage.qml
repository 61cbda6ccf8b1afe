import QtQuick
import Dominoes.Theme

// A paragraph, and perhaps a picture under it, that the keys can stop on so as to scroll and read.
Control {
    id: passage

    property string heading
    property string spokenHeading: heading
    property color headingColour: Theme.gold
    default property alias picture: column.data

    width: parent.width
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: Theme.gap
    verticalPadding: Theme.px(8)
    font.pixelSize: Theme.type.body
    ringOutset: Theme.px(2)
    Accessible.role: Accessible.StaticText
    // A screen reader passes over a label's description, so the note goes in the name.
    spokenNote: ""
    Accessible.name: [spokenHeading, text, note].filter(Boolean).reduce((said, part) => said ? `${said}${/[.!?…:]$/.test(said) ? "" : "."} ${part}` : part, "")

    contentItem: Column {
        id: column

        spacing: Theme.px(4)

        Label {
            width: parent.width
            visible: text !== ""
            text: passage.heading
            color: passage.headingColour
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: passage.text
            font.pixelSize: passage.font.pixelSize
            leading: 1.12
            wrapMode: Text.Wrap
        }
    }
}
