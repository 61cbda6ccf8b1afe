import QtQuick
import Dominoes.Backend

// Passes the voice's sentences to the screen reader.
Item {
    id: announcer

    readonly property var focused: Window.activeFocusItem
    property string waiting

    // An old Orca hears no announcements, but speaks a change in the focused item's description.
    function describe(): void {
        if (settling.running || !waiting)
            return;
        // The space makes the same words, said twice, a change.
        if (focused?.announced !== undefined)
            focused.announced = focused.announced === waiting ? `${waiting} ` : waiting;
        waiting = "";
    }

    Accessible.role: Accessible.Pane
    onFocusedChanged: {
        if (Voice.oldOrca)
            settling.restart();
    }

    // While Orca is still reading out a new focus, it would read the description twice.
    Timer {
        id: settling

        interval: 500
        onTriggered: announcer.describe()
    }

    Connections {
        target: Voice

        function onSaid(text: string): void {
            announcer.Accessible.announce(text);
            if (Voice.oldOrca) {
                announcer.waiting = `${announcer.waiting} ${text}`.trim();
                announcer.describe();
            }
        }
    }
}
