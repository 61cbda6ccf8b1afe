import QtQuick
import Dominoes.Theme

// What every control shares: a name, a focus ring, a finger-sized target, and one way to be activated.
Item {
    id: control

    property string text
    property string note
    property string spokenNote: note
    // For a screen reader that hears no announcements, but does hear the description change.
    property string announced
    property real corner: Theme.radius
    property real ringOutset: Theme.px(4)
    property bool ringed: activeFocus
    property bool focusOnTap: true
    readonly property bool hovered: pointer.containsMouse
    readonly property bool pressed: pointer.pressed

    signal activated

    function handle(action: string): bool {
        if (action !== "confirm")
            return false;
        activated();
        return true;
    }

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.focusable: activeFocusOnTab
    Accessible.description: announced || spokenNote
    // A hidden item would stay readable.
    Accessible.ignored: !visible
    onActiveFocusChanged: announced = ""
    Accessible.onPressAction: activated()

    TapArea {
        id: pointer

        onClicked: {
            if (control.focusOnTap)
                control.forceActiveFocus();
            control.activated();
        }
    }

    FocusRing {
        z: 1
        corner: control.corner
        outset: control.ringOutset
        visible: control.ringed
    }
}
