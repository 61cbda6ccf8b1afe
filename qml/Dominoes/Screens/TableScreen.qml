import QtQuick
import Dominoes.Backend
import Dominoes.Table

FocusScope {
    id: screen

    required property GameController game
    required property Scene scene
    required property string device

    signal helpWanted
    signal pauseWanted

    function handle(action: string): bool {
        if (action === "up" && !bar.focused) {
            bar.enter();
        } else if (bar.focused && ["down", "back", "draw"].includes(action)) {
            area.forceActiveFocus();
            if (action === "draw")
                game.act(action);
        } else if (action === "pause" || action === "back") {
            pauseWanted();
        } else if (action === "nextTab") {
            game.nextTab();
            area.forceActiveFocus();
        } else {
            return false;
        }
        return true;
    }

    PlayArea {
        id: area

        anchors.fill: parent
        focus: true
        game: screen.game
        scene: screen.scene
    }

    TopBar {
        id: bar

        width: parent.width
        height: area.parts.bar.height
        game: screen.game
        onTabPicked: tab => {
            screen.game.openTab(tab);
            area.forceActiveFocus();
        }
        onHelpWanted: screen.helpWanted()
        onPauseWanted: screen.pauseWanted()
    }

    HintBar {
        y: area.parts.hints.y
        width: parent.width
        height: parent.height - y
        scene: screen.scene
        device: screen.device
        inTopBar: bar.focused
    }
}
