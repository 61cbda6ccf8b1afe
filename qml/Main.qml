pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Screens
import Dominoes.Table
import Dominoes.Theme

// The window and its cloth. Game.qml is laid on it after the first frame.
Window {
    id: root

    required property Look look
    // Until then, a likeness of the title stands in.
    required property bool titled

    title: qsTr("Dominoes")
    color: Theme.feltEdge
    onWidthChanged: look.resize(width, height)
    onHeightChanged: look.resize(width, height)
    Component.onCompleted: {
        for (const name of ["scale", "zoom", "tableZoom", "leastText", "safe", "tempo", "felt", "tiles", "pips"])
            Theme[name] = Qt.binding(() => look[name]);
    }

    Felt {
        anchors.fill: parent
    }

    Loader {
        anchors.fill: parent
        active: root.titled
        sourceComponent: TitleScreen {
            live: false
        }
    }
}
