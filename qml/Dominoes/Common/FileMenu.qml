import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Picks a folder, or with a pad a record.
Dialog {
    id: dialog

    property bool forFolder: false

    signal picked(url place)

    function pick(place: url): void {
        dismissed();
        picked(place);
    }

    title: forFolder ? qsTr("Choose a folder") : qsTr("Open a match")
    Component.onCompleted: Browser.enter(forFolder ? Browser.home : Browser.url, !forFolder)

    Passage {
        heading: Browser.where
        text: dialog.forFolder ? "" : qsTr("Choose a record, or drop one on the window at any time.")
        font.pixelSize: Theme.type.small
    }

    Button {
        visible: dialog.forFolder
        text: qsTr("Save in this folder")
        onActivated: dialog.pick(Browser.url)
    }

    PagedList {
        id: list

        pager: Browser.pager
        onPicked: entry => {
            const place = entry.key;
            if (Browser.enter(place, !dialog.forFolder)) {
                list.turnTo(0);
                dialog.said(Browser.where);
            } else {
                dialog.pick(place);
            }
        }
    }
}
