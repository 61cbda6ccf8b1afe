import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Picks a record, or a folder, with a pad.
Dialog {
    id: dialog

    required property Browser browser
    required property bool forFolder

    signal picked(url place)

    function pick(place: url): void {
        dismissed();
        picked(place);
    }

    title: forFolder ? qsTr("Choose a folder") : qsTr("Open a match")
    Component.onCompleted: browser.enter(browser.url, !forFolder)

    Passage {
        heading: dialog.browser.where
        text: dialog.forFolder ? "" : qsTr("Choose a record, or drop one on the window at any time.")
        font.pixelSize: Theme.type.small
    }

    Button {
        visible: dialog.forFolder
        text: qsTr("Save in this folder")
        onActivated: dialog.pick(dialog.browser.url)
    }

    PagedList {
        id: list

        pages: dialog.browser.pages
        entries: dialog.browser.pages ? dialog.browser.entries(page) : []
        onPicked: entry => {
            if (dialog.browser.enter(entry.url, !dialog.forFolder)) {
                list.turnTo(0);
                dialog.said(dialog.browser.where);
            } else {
                dialog.pick(entry.url);
            }
        }
    }
}
