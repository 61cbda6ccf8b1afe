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
    required property Review review
    required property Scene reviewScene
    required property Teller reviewTeller
    required property GameController game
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
            onFileWanted: menus.stack.open(fileMenu, {})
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
            teller: menus.reviewTeller
            game: menus.game
            devices: menus.devices
            onSummaryWanted: menus.stack.open(handSummary, {})
        }
    }

    Component {
        id: fileMenu

        FileMenu {
            opener: menus.opener
        }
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
                    menus.history.clear();
            }
        }
    }
}
