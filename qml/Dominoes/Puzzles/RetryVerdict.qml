import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// What the coach makes of a second try at a mistake.
Dialog {
    id: dialog

    required property string key
    required property bool isRight
    required property string text

    signal againWanted
    signal nextWanted

    title: isRight ? qsTr("Put right") : qsTr("Not yet")
    cardWidth: Theme.type.px(520)
    firstFocus: isRight ? next : again

    Passage {
        text: dialog.text
        Accessible.name: dialog.spokenText
    }

    buttons: [
        Button {
            text: qsTr("Play on")
            onActivated: dialog.dismissed()
        },
        Button {
            id: again

            text: qsTr("Try again")
            onActivated: dialog.againWanted()
        },
        Button {
            id: next

            text: qsTr("Next")
            onActivated: dialog.nextWanted()
        }
    ]
}
