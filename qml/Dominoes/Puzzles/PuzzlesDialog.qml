pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    signal puzzlePicked(string key)
    signal mistakePicked(string key)

    title: qsTr("Puzzles")
    pages: [qsTr("Endings"), qsTr("Your mistakes")]
    firstFocus: next.visible ? next : null
    Component.onCompleted: {
        Puzzles.choose(Puzzles.theme, Puzzles.difficulty);
        Retries.refresh();
    }

    DialogPage {
        active: dialog.page === 0

        Column {
            spacing: Theme.px(4)

            Choice {
                text: qsTr("Theme")
                note: Puzzles.progress
                folded: true
                values: Puzzles.themes
                labels: Puzzles.names
                value: Puzzles.theme
                onChosen: theme => Puzzles.choose(theme, Puzzles.difficulty)
            }

            Choice {
                text: qsTr("Difficulty")
                folded: true
                values: labels.map((_, index) => index)
                labels: Puzzles.difficulties
                value: Puzzles.difficulty
                onChosen: difficulty => Puzzles.choose(Puzzles.theme, difficulty)
            }

            PagedList {
                pager: Puzzles.listed
                onPicked: entry => dialog.puzzlePicked(entry.key)
            }
        }
    }

    DialogPage {
        active: dialog.page === 1

        Column {
            Passage {
                text: qsTr("When the coach finds a mistake in one of your matches against machines, the position is kept here. It is asked again after some days, until you have got it right three times.")
                font.pixelSize: Theme.type.small
            }

            PagedList {
                pager: Retries.listed
                onPicked: entry => dialog.mistakePicked(entry.key)
            }
        }
    }

    buttons: Button {
        id: next

        visible: (dialog.page === 0 ? Puzzles.next : Retries.next) !== ""
        text: dialog.page === 0 ? qsTr("Next puzzle") : qsTr("Next that is due")
        onActivated: dialog.page === 0 ? dialog.puzzlePicked(Puzzles.next) : dialog.mistakePicked(Retries.next)
    }
}
