pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property Rulebook rulebook
    required property Report report
    required property var keys
    required property Devices devices

    signal guideWanted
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
            buttons: dialog.devices.padNames
            device: dialog.devices.last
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

        About {
            report: dialog.report
        }
    }

    buttons: [
        Button {
            visible: dialog.page === 0
            text: qsTr("Learn with a guided hand")
            onActivated: dialog.guideWanted()
        },
        Button {
            text: qsTr("Something not working?")
            onActivated: dialog.reportWanted()
        }
    ]
}
