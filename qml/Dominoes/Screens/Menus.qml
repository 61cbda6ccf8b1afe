pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// Every dialog and the ways between them.
DialogStack {
    id: menus

    required property Tabs tabs
    required property Controller game
    required property Coach coach
    required property Rulebook rulebook
    required property Preferences preferences
    required property Notices notices
    required property Report report
    required property Devices devices
    required property Bindings bindings
    required property Gamepad gamepad
    required property Mixer mixer
    required property Cues cues
    required property Answers answers
    required property Leaving leaving
    required property Browser browser
    // The match on the table is over.
    required property bool finished

    signal newMatchWanted
    signal historyWanted
    signal reviewWanted

    function pause(): void {
        open(pauseMenu, {});
    }

    function ask(): void {
        open(askMenu, {});
    }

    function coaching(): void {
        open(coachMenu, {});
    }

    function help(): void {
        const showing = find(helpDialog);
        if (showing)
            close(showing);
        else
            open(helpDialog, {});
    }

    function settings(): void {
        if (!find(settingsDialog))
            open(settingsDialog, {});
    }

    function problemReport(): void {
        open(reportDialog, {});
    }

    function showNotice(): void {
        if (notices.current.text && !find(notice))
            open(notice, notices.current);
    }

    guard: preferences.guard
    onPausingChanged: game.setPaused(pausing)
    Component.onCompleted: Qt.callLater(showNotice)

    Connections {
        target: menus.notices

        // Later, so that a notice never pauses the game in the middle of a move.
        function onChanged(): void {
            Qt.callLater(menus.showNotice);
        }

        function onReportWanted(): void {
            menus.problemReport();
        }
    }

    Connections {
        target: menus.devices

        function onPadLost(): void {
            if (menus.tabs.seated && !menus.pausing)
                (menus.open(pauseMenu, {}) as Dialog).status = qsTr("The controller was disconnected.");
        }
    }

    Connections {
        target: menus.gamepad

        function onFound(): void {
            const menu = menus.find(pauseMenu) as Dialog;
            if (menu?.status)
                menu.status = qsTr("The controller is back.");
        }
    }

    Connections {
        target: menus.Window.window

        function onClosing(close: CloseEvent): void {
            close.accepted = menus.leaving.mayQuit();
        }
    }

    Connections {
        target: menus.leaving

        function onAsked(): void {
            menus.close(menus.find(unsaved));
            menus.open(unsaved, {});
        }
    }

    FilePicker {
        id: elsewhere

        stack: menus
        browser: menus.browser
        padInUse: menus.devices.last === "pad"
        forFolder: true
        onPicked: place => {
            const fault = menus.leaving.saveIn(place);
            const question = menus.find(unsaved) as Dialog;
            if (question)
                question.status = fault;
        }
    }

    Component {
        id: unsaved

        UnsavedDialog {
            leaving: menus.leaving
            onElsewhereWanted: elsewhere.open()
        }
    }

    Component {
        id: askMenu

        AskMenu {
            onAsked: question => menus.answers.tell(question)
        }
    }

    Component {
        id: letterPicker

        LetterPicker {
            required property int seat

            owner: qsTr("Player %1").arg(seat + 1)
            longest: menus.preferences.longestName
            onEdited: name => menus.preferences.rename(seat, name)
        }
    }

    Component {
        id: pauseMenu

        PauseMenu {
            onNewMatchWanted: menus.newMatchWanted()
            onHelpWanted: menus.help()
            onSettingsWanted: menus.settings()
            finished: menus.finished
            practising: menus.tabs.practising
            allSaved: menus.tabs.allSaved
            onHistoryWanted: menus.historyWanted()
            onReviewWanted: menus.reviewWanted()
            onAskWanted: {
                dismissed();
                menus.ask();
            }
        }
    }

    Component {
        id: coachMenu

        CoachMenu {
            coach: menus.coach
            assisted: menus.tabs.assisted
        }
    }

    Component {
        id: notice

        Question {
            onAnswered: agreed => menus.notices.answer(agreed)
        }
    }

    Component {
        id: helpDialog

        HelpDialog {
            rulebook: menus.rulebook
            report: menus.report
            keys: menus.bindings.names
            devices: menus.devices
            onGuideWanted: {
                menus.closeAll();
                menus.tabs.startGuide();
            }
            onReportWanted: menus.problemReport()
        }
    }

    Component {
        id: settingsDialog

        SettingsDialog {
            preferences: menus.preferences
            bindings: menus.bindings
            gamepad: menus.gamepad
            mixer: menus.mixer
            padInUse: menus.devices.last === "pad"
            onVolumeChosen: menus.cues.sample()
            onPickerWanted: seat => menus.open(letterPicker, {
                    seat,
                    name: menus.preferences.values.names[seat]
                })
        }
    }

    Component {
        id: reportDialog

        ReportDialog {
            report: menus.report
        }
    }
}
