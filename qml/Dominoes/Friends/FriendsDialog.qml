import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Nothing touches the network until one of these is chosen.
Dialog {
    id: dialog

    signal hostingBegun
    signal joiningWanted

    title: qsTr("Play with friends")
    cardWidth: Theme.type.px(540)
    spacing: Theme.px(8)

    ListEntry {
        text: qsTr("Host a table")
        note: qsTr("Friends use their phones as their racks, or join from their own computers")
        onActivated: {
            dialog.status = Hosting.begin();
            if (Hosting.open)
                dialog.hostingBegun();
        }
    }

    ListEntry {
        text: qsTr("Join a table")
        note: qsTr("With the link that its host gives you")
        onActivated: dialog.joiningWanted()
    }
}
