pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Theme

// A list too long to make whole, a page at a time.
Column {
    id: list

    required property int pages
    // This page's {key, text, note}.
    required property var entries
    property int page: 0

    signal picked(var entry)

    function turnTo(wanted: int): void {
        page = wanted;
        rows.itemAt(0)?.forceActiveFocus();
    }

    width: parent.width
    spacing: Theme.px(4)

    Repeater {
        id: rows

        model: list.entries.length

        ListEntry {
            required property int index

            text: list.entries[index]?.text ?? ""
            note: list.entries[index]?.note ?? ""
            onActivated: list.picked(list.entries[index])
        }
    }

    ButtonRow {
        room: parent.width
        topPadding: Theme.px(6)
        visible: list.pages > 1

        Button {
            text: qsTr("Previous")
            onActivated: list.turnTo((list.page + list.pages - 1) % list.pages)
        }

        Button {
            text: qsTr("Next")
            note: where.text
            onActivated: list.turnTo((list.page + 1) % list.pages)
        }

        Label {
            id: where

            height: Theme.type.row
            text: qsTr("Page %1 of %2").arg(list.page + 1).arg(list.pages)
            color: Theme.quiet
        }
    }
}
