import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// A few words for a moment, such as why a press did nothing.
Rectangle {
    objectName: "nudge"
    y: Theme.safe.bottom - height
    width: parent.width
    height: Theme.px(10) + Theme.table.px(18)
    visible: shown.running
    color: Theme.gold

    Connections {
        target: Nudges

        function onGiven(text: string, ms: int): void {
            shown.interval = ms;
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
    }

    Label {
        id: words

        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastText
        color: Theme.ink
        font.pixelSize: Theme.table.small
        font.weight: Font.DemiBold
    }
}
