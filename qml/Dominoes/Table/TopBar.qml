import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Rectangle {
    id: bar

    required property GameController game
    readonly property list<string> tabs: ["machine", "2", "3", "4"]
    readonly property bool focused: Focus.isWithin(Window.activeFocusItem, bar)
    readonly property real margin: Theme.px(14)

    signal tabPicked(string tab)
    signal helpWanted
    signal pauseWanted

    function enter(): void {
        segments.focusCurrent();
    }

    function handle(action: string): bool {
        if (action !== "left" && action !== "right")
            return false;
        do
            Focus.step(Window.activeFocusItem, action === "right");
        while (!focused)
        return true;
    }

    color: Theme.bar

    MouseArea {
        anchors.fill: parent
    }

    Label {
        id: name

        x: bar.margin
        anchors.verticalCenter: parent.verticalCenter
        visible: x + width + Theme.gap < segments.x
        text: qsTr("Dominoes")
        font.pixelSize: Theme.large
        font.weight: Font.Bold
    }

    Segments {
        id: segments

        x: Math.max(Theme.px(6), Math.min((bar.width - width) / 2, buttons.x - width - Theme.gap))
        anchors.verticalCenter: parent.verticalCenter
        stops: true
        labels: [qsTr("Machine"), qsTr("2 players"), qsTr("3 players"), qsTr("4 players")]
        current: bar.tabs.indexOf(bar.game.tab)
        onPicked: index => bar.tabPicked(bar.tabs[index])
    }

    Label {
        x: buttons.x - width - bar.margin
        anchors.verticalCenter: parent.verticalCenter
        visible: bar.game.tab === "machine" && x > segments.x + segments.width + Theme.gap
        text: qsTr("Your best %1").arg(bar.game.best < 0 ? "–" : bar.game.best)
        color: Theme.quiet
        font.pixelSize: Theme.small
    }

    Row {
        id: buttons

        x: bar.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(8)

        Button {
            height: Theme.px(38)
            padding: Theme.px(14)
            text: qsTr("Help")
            focusOnTap: false
            onActivated: bar.helpWanted()
        }

        Button {
            height: Theme.px(38)
            padding: Theme.px(14)
            text: qsTr("Pause")
            focusOnTap: false
            onActivated: bar.pauseWanted()
        }
    }
}
