import QtQuick
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: menu

    signal newMatchWanted
    signal helpWanted
    signal settingsWanted

    component Entry: Button {
        width: parent.width
        height: Theme.px(48)
    }

    function takes(action: string): bool {
        if (action === "pause")
            dismissed();
        return action === "pause";
    }

    title: qsTr("Paused")
    cardWidth: Theme.px(360)
    spacing: Theme.px(12)

    Entry {
        text: qsTr("Resume")
        primary: true
        onActivated: menu.dismissed()
    }

    Entry {
        text: qsTr("New match")
        onActivated: menu.newMatchWanted()
    }

    Entry {
        text: qsTr("Help")
        onActivated: menu.helpWanted()
    }

    Entry {
        text: qsTr("Settings")
        onActivated: menu.settingsWanted()
    }

    Entry {
        text: qsTr("Quit")
        onActivated: Window.window.close()
    }

    Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Matches are saved after every move.")
        color: Theme.quiet
        font.pixelSize: Theme.small
        wrapMode: Text.Wrap
    }
}
