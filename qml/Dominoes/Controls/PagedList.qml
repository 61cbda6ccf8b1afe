pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Theme

// A list too long to make whole, a page at a time.
Column {
    id: list

    required property Pager pager

    signal picked(EntryRow entry)

    function turnTo(page: int): void {
        pager.turnTo((page + pager.pages) % pager.pages);
        rows.itemAt(0)?.forceActiveFocus();
    }

    width: parent.width
    spacing: Theme.px(4)

    Repeater {
        id: rows

        model: list.pager.rows

        ListEntry {
            required property EntryRow entry

            text: entry.text
            note: entry.note
            onActivated: list.picked(entry)
        }
    }

    ButtonRow {
        room: parent.width
        topPadding: Theme.px(6)
        visible: list.pager.pages > 1

        Button {
            text: qsTr("Previous")
            onActivated: list.turnTo(list.pager.page - 1)
        }

        Button {
            text: qsTr("Next")
            note: where.text
            onActivated: list.turnTo(list.pager.page + 1)
        }

        Label {
            id: where

            height: Theme.type.row
            text: qsTr("Page %1 of %2").arg(list.pager.page + 1).arg(list.pager.pages)
            color: Theme.quiet
        }
    }
}
