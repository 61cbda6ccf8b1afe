import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Rectangle {
    id: bar

    required property GameController game
    required property rect area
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

        x: bar.area.x + bar.margin
        y: bar.area.y + (bar.area.height - height) / 2
        visible: x + width + Theme.gap < segments.x
        text: qsTr("Dominoes")
        font.pixelSize: Theme.table.large
        font.weight: Font.Bold
    }

    TextMetrics {
        id: wholeNames

        font.pixelSize: Theme.table.small
        text: segments.names.join("")
    }

    Segments {
        id: segments

        x: Math.max(bar.area.x + Theme.px(6), Math.min((bar.width - width) / 2, buttons.x - width - Theme.gap))
        y: bar.area.y + (bar.area.height - height) / 2
        stops: true
        type: Theme.table
        names: [qsTr("Machine"), qsTr("2 players"), qsTr("3 players"), qsTr("4 players")]
        labels: wholeNames.advanceWidth + Theme.px(140) + buttons.width < bar.area.width ? names : [names[0], "2", "3", "4"]
        current: bar.tabs.indexOf(bar.game.tab)
        onPicked: index => bar.tabPicked(bar.tabs[index])
    }

    Label {
        x: buttons.x - width - bar.margin
        y: bar.area.y + (bar.area.height - height) / 2
        visible: bar.game.tab === "machine" && x > segments.x + segments.width + Theme.gap
        text: qsTr("Your best %1").arg(bar.game.best < 0 ? "–" : bar.game.best)
        color: Theme.quiet
        font.pixelSize: Theme.table.small
    }

    Row {
        id: buttons

        x: bar.area.right - width - Theme.gap
        y: bar.area.y + (bar.area.height - height) / 2
        spacing: Theme.px(8)

        Button {
            type: Theme.table
            height: type.row - Theme.px(6)
            padding: Theme.px(14)
            text: qsTr("Help")
            focusOnTap: false
            onActivated: bar.helpWanted()
        }

        Button {
            type: Theme.table
            height: type.row - Theme.px(6)
            padding: Theme.px(14)
            text: qsTr("Pause")
            focusOnTap: false
            onActivated: bar.pauseWanted()
        }
    }
}
