import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property int number
    required property DealRow entry

    signal practiceWanted

    title: entry.text
    spokenText: entry.note
    cardWidth: Theme.type.px(520)
    spacing: Theme.px(6)
    firstFocus: watch

    Passage {
        text: dialog.entry.note
    }

    ListEntry {
        id: watch

        text: qsTr("Watch the expert")
        note: qsTr("How it played your tiles, and why")
        available: dialog.entry.hasPar
        onActivated: available ? Today.watchTheExpert(dialog.number) : dialog.said(dialog.entry.note)
    }

    ListEntry {
        text: qsTr("Review your attempt")
        onActivated: Today.review(dialog.number)
    }

    ListEntry {
        text: qsTr("Play it again")
        note: qsTr("As practice, with hints")
        onActivated: dialog.practiceWanted()
    }
}
