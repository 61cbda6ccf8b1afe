import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property Opener opener

    title: qsTr("Open a match")
    Component.onCompleted: opener.pick("")

    Passage {
        heading: dialog.opener.folder
        text: qsTr("Choose a record, or drop one on the window at any time.")
        font.pixelSize: Theme.type.small
    }

    PagedList {
        id: list

        pages: dialog.opener.pages
        entries: dialog.opener.pages ? dialog.opener.entries(page) : []
        onPicked: entry => {
            const from = dialog.opener.folder;
            dialog.opener.pick(entry.key);
            if (dialog.opener.folder !== from) {
                list.turnTo(0);
                dialog.said(dialog.opener.folder);
            }
        }
    }
}
