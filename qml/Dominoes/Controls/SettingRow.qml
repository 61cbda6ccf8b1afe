pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Dominoes.Theme

// A setting's name and what it does. What changes it stands on the right, or underneath when that is too tight.
Control {
    id: row

    property alias control: slot.data
    // It can still be read and focused, to learn why not.
    property bool available: true
    property bool marked: false
    // Room is kept for this, where the note changes with the choice.
    property string longestNote: note
    readonly property bool stacked: slot.implicitWidth > availableWidth - Theme.type.px(note ? 200 : 160)
    // A note that would be squeezed into three lines runs under the control instead.
    property bool noteUnder: stacked || (slot.implicitWidth > availableWidth / 3 && noteLength.advanceWidth > 1.7 * (availableWidth - slot.implicitWidth - Theme.gap))

    width: parent.width
    implicitHeight: Math.max(Theme.target, implicitContentHeight) + 2 * verticalPadding
    leftPadding: Theme.gap
    rightPadding: Theme.px(6)
    verticalPadding: Theme.px(4)
    ringOutset: Theme.px(2)

    TextMetrics {
        id: noteLength

        font.pixelSize: Theme.type.small
        text: row.longestNote
    }

    contentItem: GridLayout {
        rowSpacing: 0
        columnSpacing: row.stacked ? 0 : Theme.gap

        Label {
            Layout.fillWidth: true
            text: row.text
            color: row.marked ? Theme.gold : row.available ? Theme.text : Theme.quiet
            font.italic: !row.available
            wrapMode: Text.Wrap
        }

        Label {
            Layout.row: 1
            Layout.columnSpan: row.noteUnder && !row.stacked ? 2 : 1
            Layout.fillWidth: true
            Layout.minimumHeight: reserved.item ? (reserved.item as Label).height + bottomPadding : 0
            visible: text !== ""
            verticalAlignment: Text.AlignTop
            bottomPadding: row.noteUnder ? Theme.px(3) : 0
            text: row.note
            color: Theme.quiet
            font.pixelSize: Theme.type.small
            wrapMode: Text.Wrap

            Loader {
                id: reserved

                width: parent.width
                visible: false
                active: row.longestNote !== row.note
                sourceComponent: Label {
                    height: implicitHeight
                    text: row.longestNote
                    font.pixelSize: Theme.type.small
                    wrapMode: Text.Wrap
                }
            }
        }

        Row {
            id: slot

            Layout.row: row.stacked ? 2 : 0
            Layout.column: row.stacked ? 0 : 1
            Layout.rowSpan: row.noteUnder || !row.note ? 1 : 2
            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap
        }
    }
}
