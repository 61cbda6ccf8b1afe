import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property History history
    required property var entry

    signal reviewWanted

    title: qsTr("A past match")
    spokenText: entry.text
    cardWidth: Theme.type.px(520)
    firstFocus: stepThrough

    Passage {
        heading: dialog.entry.text
        text: dialog.entry.note
    }

    buttons: [
        Button {
            id: stepThrough

            text: qsTr("Review")
            onActivated: {
                if (dialog.history.review(dialog.entry.key))
                    dialog.reviewWanted();
                else
                    dialog.status = qsTr("That match can no longer be read.");
            }
        },
        Button {
            text: qsTr("Export")
            onActivated: dialog.status = dialog.history.save(dialog.entry.key)
        }
    ]
}
