pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// Every dialog and the ways between them. The game is paused while any is open.
DialogStack {
    id: menus

    required property GameController game
    required property Preferences preferences
    required property Notices notices
    required property Report report

    function pause(): void {
        open(pauseMenu, {});
    }

    function help(): void {
        const showing = find(helpDialog);
        if (showing)
            close(showing);
        else
            open(helpDialog, {});
    }

    function problemReport(): void {
        open(reportDialog, {});
    }

    function showNotice(): void {
        if (notices.current.text && !find(notice))
            open(notice, notices.current);
    }

    onDepthChanged: game.setPaused(depth > 0)
    Component.onCompleted: Qt.callLater(showNotice)

    Connections {
        target: menus.notices

        // Later, so that a notice never pauses the game in the middle of a move.
        function onChanged(): void {
            Qt.callLater(menus.showNotice);
        }
    }

    Component {
        id: pauseMenu

        PauseMenu {
            onNewMatchWanted: menus.open(newMatchQuestion, {})
            onHelpWanted: menus.help()
            onSettingsWanted: menus.open(settingsDialog, {})
        }
    }

    Component {
        id: newMatchQuestion

        Question {
            title: qsTr("Start a new match?")
            text: qsTr("The match on this tab will be lost. The other tabs keep theirs.")
            agree: qsTr("New match")
            onAnswered: agreed => {
                if (agreed) {
                    menus.close(menus.find(pauseMenu));
                    menus.game.newMatch();
                }
            }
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
            version: menus.report.version
            onReportWanted: menus.problemReport()
        }
    }

    Component {
        id: settingsDialog

        SettingsDialog {
            preferences: menus.preferences
        }
    }

    Component {
        id: reportDialog

        ReportDialog {
            report: menus.report
        }
    }
}
