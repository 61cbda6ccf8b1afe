pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Who plays the next match on this tab. Nothing is kept until it starts.
Dialog {
    id: dialog

    required property Preferences preferences
    required property string tab
    readonly property string seating: `seats_${tab}`
    property string level: preferences.values.level
    property list<string> seats: preferences.values[seating] ?? []

    signal started

    function start(): void {
        if (seats.length)
            preferences.choose(seating, [...seats]);
        if (tab === "machine")
            preferences.choose("level", level);
        started();
    }

    title: qsTr("Start a new match?")
    spokenText: warning.text
    firstFocus: keep

    Choice {
        visible: dialog.tab === "machine"
        text: qsTr("Machine level")
        note: Levels.notes[dialog.level]
        values: Levels.values
        labels: Levels.labels
        value: dialog.level
        onChosen: wanted => dialog.level = wanted
    }

    Repeater {
        model: dialog.seats.length

        Choice {
            required property int index

            text: qsTr("Seat %1").arg(index + 1)
            values: ["", ...Levels.values]
            labels: [qsTr("Person"), ...Levels.labels]
            value: dialog.seats[index]
            onChosen: wanted => {
                const seats = dialog.seats.map((level, seat) => seat === index ? wanted : level);
                dialog.status = seats.includes("") ? "" : qsTr("At least one seat is for a person.");
                if (seats.includes(""))
                    dialog.seats = seats;
            }
        }
    }

    Passage {
        id: warning

        text: qsTr("The match on this tab will be lost. The other tabs keep theirs.")
        font.pixelSize: Theme.type.small
    }

    buttons: [
        Button {
            id: keep

            text: qsTr("Keep this match")
            onActivated: dialog.dismissed()
        },
        Button {
            text: qsTr("New match")
            onActivated: dialog.start()
        }
    ]
}
