pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Pieces
import Dominoes.Theme
import Dominoes.Title

// The window and its cloth. Game.qml is laid on it after the first frame.
Window {
    id: root

    // Until then, a likeness of the title stands in.
    required property bool titled

    title: qsTr("Dominoes")
    color: Theme.feltEdge
    onWidthChanged: Look.resize(width, height)
    onHeightChanged: Look.resize(width, height)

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
