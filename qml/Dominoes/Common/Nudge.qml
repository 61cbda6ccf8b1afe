import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Says for a moment why a press did nothing.
Rectangle {
    objectName: "nudge"
    x: (parent.width - width) / 2
    y: Theme.safe.bottom - height
    width: words.width + Theme.px(32)
    height: Theme.px(10) + Theme.table.px(18)
    visible: shown.running
    radius: height / 2
    color: Theme.gold

    Connections {
        target: Nudges

        function onGiven(text: string): void {
            words.text = text;
            shown.restart();
        }
    }

    Connections {
        target: Devices

        function onActing(): void {
            shown.stop();
        }
    }

    Timer {
        id: shown

        interval: 1300
    }

    Label {
        id: words

        anchors.centerIn: parent
        color: Theme.ink
        font.pixelSize: Theme.table.small
        font.weight: Font.DemiBold
    }
}
