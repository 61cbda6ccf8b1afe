pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Screens
import Dominoes.Theme

// Every screen, and the way that an action finds the one it is for.
FocusScope {
    id: root

    required property Tabs tabs
    required property Controller game
    required property Coach coach
    required property Scene scene
    required property Rulebook rulebook
    required property Setup setup
    required property Preferences preferences
    required property Devices devices
    required property Bindings bindings
    required property Gamepad gamepad
    required property Mixer mixer
    required property Cues cues
    required property Voice voice
    required property Answers answers
    required property Notices notices
    required property Report report
    required property History history
    required property Opener opener
    required property Browser browser
    required property Leaving leaving
    required property Review review
    required property Scene reviewScene
    required property Answers reviewAnswers
    // What works the same on every screen.
    readonly property var shortcuts: ({
            quit: () => Window.window.close(),
            minimise: () => Window.window.showMinimized(),
            settings: () => menus.settings(),
            newMatch: () => setupMenus.open()
        })

    // An action goes to the focused item, then to each of its parents, until one takes it.
    function dispatch(action: string): void {
        if (action in shortcuts) {
            shortcuts[action]();
            return;
        }
        for (let item = Window.activeFocusItem; item; item = item.parent) {
            if (offer(item, action))
                return;
        }
    }

    function offer(item: var, action: string): bool {
        return item.handle !== undefined && item.handle(action);
    }

    anchors.fill: parent
    focus: true
    onWidthChanged: game.resize(width, height)
    onHeightChanged: game.resize(width, height)
    Component.onCompleted: Theme.padNames = Qt.binding(() => devices.last === "pad" ? devices.padNames : {})

    Connections {
        target: root.devices

        function onActed(action: string): void {
            root.dispatch(action);
        }
    }

    ReaderLink {
        voice: root.voice
    }

    Item {
        function handle(action: string): bool {
            if (action === "fullscreen")
                root.preferences.choose("fullscreen", !root.preferences.values.fullscreen);
            else if (action === "help")
                menus.help();
            else if (action === "next" || action === "previous")
                Focus.step(Window.activeFocusItem, action === "next");
            return true;
        }

        anchors.fill: parent

        Loader {
            id: screen

            anchors.fill: parent
            focus: true
            enabled: menus.depth === 0
            sourceComponent: root.tabs.seated ? table : titleScreen
        }

        Menus {
            id: menus

            anchors.fill: parent
            home: screen
            tabs: root.tabs
            game: root.game
            coach: root.coach
            rulebook: root.rulebook
            preferences: root.preferences
            notices: root.notices
            report: root.report
            devices: root.devices
            bindings: root.bindings
            gamepad: root.gamepad
            mixer: root.mixer
            cues: root.cues
            answers: root.answers
            leaving: root.leaving
            browser: root.browser
            onSaid: sentence => root.voice.mention(sentence)
            finished: root.scene.matchWon
            onNewMatchWanted: setupMenus.open()
            onHistoryWanted: historyMenus.open()
            onReviewWanted: historyMenus.reviewTheTable(true)
        }

        SetupMenus {
            id: setupMenus

            stack: menus
            setup: root.setup
            rulebook: root.rulebook
            finished: root.scene.matchWon
            longestName: root.preferences.longestName
            padInUse: root.devices.last === "pad"
        }

        HistoryMenus {
            id: historyMenus

            stack: menus
            history: root.history
            opener: root.opener
            browser: root.browser
            review: root.review
            reviewScene: root.reviewScene
            reviewAnswers: root.reviewAnswers
            game: root.game
            coach: root.coach
            devices: root.devices
        }

        DropArea {
            anchors.fill: parent
            onEntered: drag => drag.accepted = drag.hasUrls
            onDropped: drop => {
                drop.accept(Qt.CopyAction);
                root.opener.openUrl(drop.urls[0]);
            }
        }
    }

    Component {
        id: titleScreen

        TitleScreen {
            focus: true
            best: root.tabs.best
            padInUse: root.devices.last === "pad"
            padConnected: root.gamepad.connected
            onStarted: root.tabs.openTab(root.tabs.tab)
            onGuideWanted: root.tabs.startGuide()
            onSettingsWanted: menus.settings()
            onReportWanted: menus.problemReport()
        }
    }

    Component {
        id: table

        TableScreen {
            focus: true
            tabs: root.tabs
            game: root.game
            coach: root.coach
            scene: root.scene
            answers: root.answers
            devices: root.devices
            gameTitle: root.rulebook.title
            onNewMatchWanted: setupMenus.open()
            onCoachWanted: menus.coaching()
            onAskWanted: menus.ask()
            onHelpWanted: menus.help()
            onPauseWanted: menus.pause()
        }
    }
}
