pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// One day's three deals, and how each came out.
Dialog {
    id: dialog

    // From one of them, so the day stays.
    property bool returning: false

    signal dealPicked(int number, DealRow entry)
    signal calendarWanted

    title: Today.isToday ? qsTr("Today’s deals") : qsTr("Another day’s deals")
    spokenText: `${Today.heading}. ${Today.streak}`
    cardWidth: Theme.type.px(620)
    spacing: Theme.px(6)
    Component.onCompleted: {
        if (!returning)
            Today.begin();
        firstFocus = Today.next < 0 ? share : deals.itemAt(Today.next);
    }

    Passage {
        heading: Today.heading
        text: Today.streak
    }

    Repeater {
        id: deals

        model: Today.deals

        ListEntry {
            required property DealRow entry
            required property int index

            text: entry.text
            note: entry.note
            marked: entry.played
            onActivated: dialog.dealPicked(index, entry)
        }
    }

    Passage {
        text: qsTr("Everybody gets the same tiles. Par is what the expert makes of them from your seat. Your first attempt counts, and has no hints.")
        font.pixelSize: Theme.type.small
    }

    buttons: [
        Button {
            text: qsTr("Calendar")
            onActivated: dialog.calendarWanted()
        },
        Button {
            id: share

            text: qsTr("Copy result")
            onActivated: dialog.status = Today.share()
        }
    ]
}
