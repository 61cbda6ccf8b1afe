pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Review
import Dominoes.Theme

// History and all that opens from it.
Item {
    id: menus

    required property DialogStack stack

    signal sheetWanted
    signal trainsWanted

    function open(): void {
        stack.open(historyDialog, {});
    }

    function reviewTheTable(fromTheStart: bool): void {
        Review.beginWithTheTable(fromTheStart);
        stack.open(reviewScreen, {});
    }

    Connections {
        target: Opener

        function onChosen(): void {
            menus.stack.closeAll();
        }

        function onReviewWanted(): void {
            menus.stack.open(reviewScreen, {});
        }
    }

    Connections {
        target: Coach

        function onReviewWanted(): void {
            menus.reviewTheTable(false);
        }
    }

    Component {
        id: handSummary

        HandSummary {
            onSwapWanted: {
                menus.stack.closeAll();
                Coach.act("swapSeats");
            }
        }
    }

    Component {
        id: historyDialog

        HistoryDialog {
            onMatchPicked: entry => menus.stack.open(pastMatch, {
                    key: entry.key,
                    heading: entry.text,
                    text: entry.note
                })
            // The system's dialog is named by its address, so that Qt's dialogs load only when one is wanted.
            onFileWanted: Theme.padInUse ? menus.stack.open(fileMenu, {}) : system.setSource("SystemDialog.qml", {})
            onResetWanted: menus.stack.open(resetQuestion, {})
        }
    }

    Component {
        id: pastMatch

        PastMatch {
            onReviewWanted: menus.stack.open(reviewScreen, {})
        }
    }

    Component {
        id: reviewScreen

        ReviewScreen {
            onSheetWanted: menus.sheetWanted()
            onTrainsWanted: menus.trainsWanted()
            onSummaryWanted: menus.stack.open(handSummary, {})
        }
    }

    Component {
        id: fileMenu

        FileMenu {
            onPicked: place => Opener.openUrl(place)
        }
    }

    Loader {
        id: system

        objectName: "systemDialog"
    }

    Component {
        id: resetQuestion

        Question {
            title: qsTr("Reset the history?")
            text: qsTr("Every finished match, the statistics and your best score are deleted for good. Matches under way and settings stay.")
            agree: qsTr("Delete them")
            refuse: qsTr("Keep them")
            onAnswered: agreed => {
                if (agreed)
                    (menus.stack.find(historyDialog) as Dialog).status = History.clear();
            }
        }
    }
}
