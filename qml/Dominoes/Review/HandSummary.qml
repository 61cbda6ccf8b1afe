pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Theme

// Luck and play in the hand under review, and a way to each of its choices.
Dialog {
    id: dialog

    signal swapWanted

    title: Review.place
    spacing: Theme.px(4)

    Passages {
        id: balances

        model: Review.balances
    }

    Repeater {
        model: Review.choices

        ListEntry {
            required property ChoiceRow entry

            text: `${entry.mistake ? "▼ " : ""}${entry.move}. ${entry.text}`
            note: entry.note
            spokenNote: entry.spokenNote
            Accessible.name: entry.spokenText
            onActivated: {
                dialog.dismissed();
                Review.goTo(entry.move);
            }
        }
    }

    Passage {
        readonly property string result: balances.count > 2 ? qsTr("A result is your points less the others’ average.") : qsTr("A result is your points less the other side’s.")

        text: qsTr("%1 Play is what their mistakes gave you, less what yours gave away; luck is the rest. A choice is judged on what its maker could know. The chart sees every hand, so a sound choice can still turn out badly there.").arg(result)
        font.pixelSize: Theme.type.small
    }

    buttons: Button {
        visible: Review.onTheTable && !Coach.obstacles.swapSeats
        text: ActionTitles.of.swapSeats
        onActivated: dialog.swapWanted()
    }
}
