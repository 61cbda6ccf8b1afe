import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property string key
    required property string heading
    required property string text

    signal reviewWanted

    title: qsTr("A past match")
    spokenText: heading
    cardWidth: Theme.type.px(520)
    firstFocus: stepThrough

    Passage {
        heading: dialog.heading
        text: dialog.text
    }

    buttons: [
        Button {
            id: stepThrough

            text: qsTr("Review")
            onActivated: {
                if (History.review(dialog.key))
                    dialog.reviewWanted();
                else
                    dialog.status = qsTr("That match can no longer be read.");
            }
        },
        Button {
            text: qsTr("Export")
            onActivated: dialog.status = History.save(dialog.key)
        }
    ]
}
