pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property Rulebook rulebook
    required property string version
    required property var keys
    required property var padButtons

    signal reportWanted

    title: qsTr("Help")
    pages: [qsTr("How to play"), qsTr("Controls"), qsTr("Tips"), qsTr("Games"), qsTr("About")]
    page: rulebook.plain ? 0 : 3

    DialogPage {
        active: dialog.page === 0

        HowToPlay {}
    }

    DialogPage {
        active: dialog.page === 1

        ControlsHelp {
            keys: dialog.keys
            buttons: dialog.padButtons
        }
    }

    DialogPage {
        active: dialog.page === 2

        Tips {}
    }

    DialogPage {
        active: dialog.page === 3

        GamesHelp {
            rulebook: dialog.rulebook
        }
    }

    DialogPage {
        active: dialog.page === 4

        Column {
            Passage {
                heading: qsTr("Dominoes %1").arg(dialog.version)
                text: qsTr("Five games of dominoes. It works offline, with no adverts and no accounts.")
            }

            Passage {
                heading: qsTr("Fair play")
                text: qsTr("The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.")
            }

            Passage {
                heading: qsTr("Made with")
                text: qsTr("Python, Qt, PySide6 and SDL. The tiles, the felt, the icon and the sounds were made for this game.")
            }
        }
    }

    buttons: Button {
        text: qsTr("Something not working?")
        onActivated: dialog.reportWanted()
    }
}
