import QtQuick
import Dominoes.Backend
import Dominoes.Table

FocusScope {
    id: screen

    required property Tabs tabs
    required property Controller game
    required property Coach coach
    required property Scene scene
    required property Answers answers
    required property Devices devices
    required property string gameTitle

    signal newMatchWanted
    signal helpWanted
    signal pauseWanted
    signal askWanted
    signal coachWanted

    function handle(action: string): bool {
        if (answers.tell(action))
            return true;
        if (action === "up" && !bar.focused) {
            bar.enter();
        } else if (bar.focused && ["down", "back", "secondary", "draw"].includes(action)) {
            felt.forceActiveFocus();
            if (action === "draw")
                game.act(action);
        } else if (action === "pause" || action === "back") {
            pauseWanted();
        } else if (action === "ask") {
            askWanted();
        } else if (action === "nextTab" || action === "previousTab") {
            tabs.stepTab(action === "nextTab" ? 1 : -1);
            felt.forceActiveFocus();
        } else if (action === "coach") {
            askCoach();
        } else if (action in coach.obstacles) {
            felt.forceActiveFocus();
            coach.act(action);
        } else {
            return false;
        }
        return true;
    }

    // The focus comes back to the felt afterwards, where a hint points.
    function askCoach(): void {
        felt.forceActiveFocus();
        coachWanted();
    }

    PlayArea {
        id: felt

        anchors.fill: parent
        focus: true
        tabs: screen.tabs
        game: screen.game
        scene: screen.scene
        answers: screen.answers
        devices: screen.devices
        onReviewWanted: screen.coach.act("review")
        onNewMatchWanted: screen.newMatchWanted()
    }

    TopBar {
        id: bar

        height: area.bottom
        area: screen.scene.parts.bar
        tabs: screen.tabs
        gameTitle: screen.gameTitle
        onNewMatchWanted: screen.newMatchWanted()
        onTabPicked: tab => {
            screen.tabs.openTab(tab);
            felt.forceActiveFocus();
        }
        onCoachWanted: screen.askCoach()
        onHelpWanted: screen.helpWanted()
        onPauseWanted: screen.pauseWanted()
    }

    HintBar {
        scene: screen.scene
        devices: screen.devices
        onAButton: bar.focused || felt.onAButton
    }
}
