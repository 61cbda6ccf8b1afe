import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    signal matchPicked(EntryRow entry)

    title: qsTr("Unfinished matches")
    steady: true
    Component.onCompleted: Unfinished.refresh()

    Passage {
        visible: Unfinished.matches.pages === 0
        text: qsTr("There are none.")
    }

    PagedList {
        pager: Unfinished.matches
        onPicked: entry => dialog.matchPicked(entry)
    }
}
