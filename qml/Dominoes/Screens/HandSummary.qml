pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Luck and play in the hand under review, and a way to each of its choices.
Dialog {
    id: dialog

    required property Review review
    // The deal can be played again from the other side.
    required property bool swappable

    signal swapWanted

    title: review.place
    spacing: Theme.px(4)

    // The near side's takes the place of the wait, and so keeps the focus.
    Passage {
        heading: dialog.review.balances[0]?.heading ?? ""
        text: dialog.review.balances[0]?.text ?? (dialog.review.judging ? qsTr("The coach is judging this hand…") : qsTr("The coach has no opinion of this hand."))
    }

    Repeater {
        model: dialog.review.balances.slice(1)

        Passage {
            required property var modelData

            heading: modelData.heading
            text: modelData.text
        }
    }

    Repeater {
        model: dialog.review.choices

        ListEntry {
            required property var entry

            text: `${entry.mistake ? "▼ " : ""}${entry.move}. ${entry.text}`
            note: entry.note
            spokenNote: entry.spokenNote
            Accessible.name: entry.spokenText
            onActivated: {
                dialog.dismissed();
                dialog.review.goTo(entry.move);
            }
        }
    }

    Passage {
        readonly property string result: dialog.review.balances.length > 2 ? qsTr("A result is your points less the others’ average.") : qsTr("A result is your points less the other side’s.")

        text: qsTr("%1 Play is what their mistakes gave you, less what yours gave away; luck is the rest. A choice is judged on what its maker could know. The chart sees every hand, so a sound choice can still turn out badly there.").arg(result)
        font.pixelSize: Theme.type.small
    }

    buttons: Button {
        visible: dialog.swappable
        text: ActionTitles.of.swapSeats
        onActivated: dialog.swapWanted()
    }
}
