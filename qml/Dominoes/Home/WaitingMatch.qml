import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property string key
    required property string heading
    required property string text

    signal throwingWanted

    title: qsTr("An unfinished match")
    spokenText: heading
    cardWidth: Theme.type.px(520)
    firstFocus: resume

    Passage {
        heading: dialog.heading
        text: dialog.text
    }

    buttons: [
        Button {
            id: resume

            text: qsTr("Continue")
            onActivated: dialog.status = Unfinished.takeUp(dialog.key)
        },
        Button {
            text: qsTr("Throw away")
            onActivated: dialog.throwingWanted()
        }
    ]
}
