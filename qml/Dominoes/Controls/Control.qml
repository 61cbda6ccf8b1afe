import QtQuick
import QtQuick.Templates as T
import Dominoes.Theme

// What every control shares: a name, a focus ring, a finger-sized target, and one way to be activated.
T.AbstractButton {
    id: control

    property string note
    property string spokenNote: note
    // For a screen reader that hears no announcements, but does hear the description change.
    property string announced
    property real corner: Theme.radius
    property real ringOutset: Theme.px(4)
    property bool ringed: activeFocus
    property bool focusOnTap: true

    signal activated

    function handle(action: string): bool {
        if (action === "confirm")
            activated();
        return action === "confirm";
    }

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.focusable: activeFocusOnTab
    Accessible.description: announced || spokenNote
    // A hidden item would stay readable.
    Accessible.ignored: !visible
    Accessible.onPressAction: activated()
    // VoiceOver toggles a radio button or a check box, where other readers press it.
    Accessible.onToggleAction: activated()
    onActiveFocusChanged: announced = ""
    onClicked: {
        if (focusOnTap)
            forceActiveFocus();
        activated();
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    FocusRing {
        anchors.topMargin: control.topInset - outset
        anchors.bottomMargin: control.bottomInset - outset
        anchors.leftMargin: control.leftInset - outset
        anchors.rightMargin: control.rightInset - outset
        z: 1
        corner: control.corner
        outset: control.ringOutset
        visible: control.ringed
    }
}
