import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Theme

// Every train, with nothing folded away.
Dialog {
    id: dialog

    required property Scene scene

    function takes(action: string): bool {
        if (action === "tellLine")
            dismissed();
        return action === "tellLine";
    }

    title: qsTr("The trains")
    // A pause would cover a hot-seat hand.
    pauses: false
    cardWidth: Theme.type.px(960)
    Component.onCompleted: scene.unfold()

    Passages {
        model: dialog.scene.trains
        textSize: Theme.type.small
    }
}
