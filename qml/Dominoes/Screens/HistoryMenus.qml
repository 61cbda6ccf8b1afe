pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// History and all that opens from it.
Item {
    id: menus

    required property DialogStack stack
    required property History history
    required property Opener opener
    required property Browser browser
    required property Review review
    required property Scene reviewScene
    required property Answers reviewAnswers
    required property Controller game
    required property Coach coach
    required property Devices devices

    function open(): void {
        stack.open(historyDialog, {});
    }

    function reviewTheTable(fromTheStart: bool): void {
        review.beginWithTheTable(fromTheStart);
        stack.open(reviewScreen, {});
    }

    Connections {
        target: menus.opener

        function onChosen(): void {
            menus.stack.closeAll();
        }

        function onReviewWanted(): void {
            menus.stack.open(reviewScreen, {});
        }
    }

    Connections {
        target: menus.coach

        function onReviewWanted(): void {
            menus.reviewTheTable(false);
        }
    }

    Component {
        id: handSummary

        HandSummary {
            review: menus.review
            swappable: menus.review.onTheTable && !menus.coach.obstacles.swapSeats
            onSwapWanted: {
                menus.stack.closeAll();
                menus.coach.act("swapSeats");
            }
        }
    }

    Component {
        id: historyDialog

        HistoryDialog {
            history: menus.history
            onMatchPicked: entry => menus.stack.open(pastMatch, {
                    entry
                })
            onFileWanted: picker.open()
            onResetWanted: menus.stack.open(resetQuestion, {})
        }
    }

    Component {
        id: pastMatch

        PastMatch {
            history: menus.history
            onReviewWanted: menus.stack.open(reviewScreen, {})
        }
    }

    Component {
        id: reviewScreen

        ReviewScreen {
            review: menus.review
            scene: menus.reviewScene
            answers: menus.reviewAnswers
            game: menus.game
            devices: menus.devices
            onSummaryWanted: menus.stack.open(handSummary, {})
        }
    }

    FilePicker {
        id: picker

        stack: menus.stack
        browser: menus.browser
        padInUse: menus.devices.last === "pad"
        onPicked: place => menus.opener.openUrl(place)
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
                    (menus.stack.find(historyDialog) as Dialog).status = menus.history.clear();
            }
        }
    }
}
