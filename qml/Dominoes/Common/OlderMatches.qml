import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// How far the reading of matches without a summary has come.
Passage {
    required property Reading reading
    readonly property int tenths: Math.ceil(10 * reading.unread / Math.max(1, reading.toRead))

    visible: reading.unread > 0
    text: visible ? qsTr("Reading older matches: %L1 of %L2").arg(reading.toRead - reading.unread).arg(reading.toRead) : ""
    activeFocusOnTab: false
    focusOnTap: false
    onTenthsChanged: Voice.mention(text)
    // Reading on would hold up the table.
    Component.onDestruction: reading.stop()
}
