import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Tells the player something, or asks. The focus starts on the answer that loses nothing.
Dialog {
    id: question

    property string text
    // The words for yes; with none, there is only something to acknowledge.
    property string agree
    property bool agreed: false

    signal answered(bool agreed)

    cardWidth: Theme.type.px(520)
    firstFocus: refuse
    spokenText: text
    onClosed: answered(agreed)

    Passage {
        text: question.text
    }

    buttons: [
        Button {
            id: refuse

            text: question.agree ? qsTr("Keep this match") : qsTr("OK")
            primary: true
            onActivated: question.dismissed()
        },
        Button {
            visible: text !== ""
            text: question.agree
            onActivated: {
                question.agreed = true;
                question.dismissed();
            }
        }
    ]
}
