import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The score pad, opened.
Dialog {
    id: dialog

    required property Scene scene
    required property Answers answers

    function takes(action: string): bool {
        if (action === "scoreSheet")
            dismissed();
        else if (action === "left" || action === "right")
            sheet.scroll(action === "left" ? -1 : 1);
        else
            return false;
        return true;
    }

    title: qsTr("Score sheet")
    spokenText: answers.sheet()
    // A pause would cover a hot-seat hand.
    pauses: false
    cardWidth: Theme.type.px(Math.max(560, 320 + 50 * scene.handsDealt))

    ScoreSheet {
        id: sheet

        width: parent.width
        model: dialog.scene.sheet
        hands: dialog.scene.handsDealt
    }
}
