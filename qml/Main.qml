import QtQuick
import Dominoes.Backend
import Dominoes.Pieces
import Dominoes.Theme

// The window and its cloth. Game.qml is laid on it after the first frame.
Window {
    id: root

    // Until then, a likeness of the "title" or of "home" stands in.
    property string door

    title: qsTr("Dominoes")
    color: Theme.feltEdge
    onWidthChanged: Look.resize(width, height)
    onHeightChanged: Look.resize(width, height)

    Felt {
        anchors.fill: parent
    }

    Loader {
        anchors.fill: parent
        // By its address, so that only the one is compiled.
        source: root.door === "home" ? "Dominoes/Home/HomeScreen.qml" : root.door === "title" ? "Dominoes/Title/TitleScreen.qml" : ""
    }
}
