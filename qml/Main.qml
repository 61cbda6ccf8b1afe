pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Screens
import Dominoes.Table
import Dominoes.Theme

Window {
    id: root

    required property GameController game
    required property Scene scene
    required property Preferences preferences
    required property Devices devices
    required property Notices notices
    required property Report report

    readonly property bool fullScreen: preferences.values.fullscreen
    property bool wasMaximized: false

    // An action goes to the focused item, then to each of its parents, until one takes it.
    function dispatch(action: string): void {
        for (let item = activeFocusItem; item; item = item.parent) {
            if (offer(item, action))
                return;
        }
    }

    function offer(item: var, action: string): bool {
        return item.handle !== undefined && item.handle(action);
    }

    function showAsChosen(): void {
        if (fullScreen)
            wasMaximized = visibility === Window.Maximized;
        visibility = fullScreen ? Window.FullScreen : wasMaximized ? Window.Maximized : Window.Windowed;
    }

    title: qsTr("Dominoes")
    color: Theme.feltEdge
    onWidthChanged: game.resize(width, height)
    onHeightChanged: game.resize(width, height)
    onFullScreenChanged: showAsChosen()
    // The system's own buttons can enter and leave full screen too.
    onVisibilityChanged: now => {
        if (now !== Window.Hidden && now !== Window.Minimized && fullScreen !== (now === Window.FullScreen))
            preferences.choose("fullscreen", now === Window.FullScreen);
    }
    Component.onCompleted: {
        width = Math.min(1280, Screen.desktopAvailableWidth * 0.92);
        height = Math.min(800, Screen.desktopAvailableHeight * 0.88);
        showAsChosen();
    }

    Binding {
        target: Theme
        property: "scale"
        value: root.scene.scale
    }

    Binding {
        target: Theme
        property: "tempo"
        value: root.preferences.tempo
    }

    Connections {
        target: root.devices

        function onActed(action: string): void {
            root.dispatch(action);
        }
    }

    Item {
        function handle(action: string): bool {
            if (action === "fullscreen")
                root.preferences.choose("fullscreen", !root.fullScreen);
            else if (action === "help")
                menus.help();
            else if (action === "next" || action === "previous")
                Focus.step(root.activeFocusItem, action === "next");
            return true;
        }

        anchors.fill: parent

        Felt {
            anchors.fill: parent
        }

        Loader {
            id: screen

            anchors.fill: parent
            focus: true
            enabled: menus.depth === 0
            sourceComponent: root.game.seated ? table : titleScreen
        }

        Menus {
            id: menus

            anchors.fill: parent
            home: screen
            game: root.game
            preferences: root.preferences
            notices: root.notices
            report: root.report
        }
    }

    Component {
        id: titleScreen

        TitleScreen {
            focus: true
            best: root.game.best
            onStarted: root.game.openTab(root.game.tab)
            onReportWanted: menus.problemReport()
        }
    }

    Component {
        id: table

        TableScreen {
            focus: true
            game: root.game
            scene: root.scene
            device: root.devices.last
            onHelpWanted: menus.help()
            onPauseWanted: menus.pause()
        }
    }
}
