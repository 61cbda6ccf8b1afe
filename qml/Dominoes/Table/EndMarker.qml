import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Where the tile in hand would go.
Control {
    id: marker

    required property var entry
    required property bool focused

    objectName: `end ${entry.end}`
    x: entry.x + (entry.width - width) / 2
    y: entry.y + (entry.height - height) / 2
    width: Math.max(entry.width - Theme.px(4), letter.height, letter.width + Theme.px(8))
    height: Math.max(entry.height - Theme.px(4), letter.height)
    text: entry.letter
    corner: Math.min(width, height) * 0.14
    ringOutset: Theme.px(2)
    ringed: focused && entry.chosen
    Accessible.name: qsTr("Lay it on %1").arg(entry.spoken)
    Accessible.selectable: true
    Accessible.selected: entry.chosen
    activeFocusOnTab: false
    focusOnTap: false

    Rectangle {
        anchors.fill: parent
        radius: marker.corner
        color: marker.entry.chosen ? Theme.gold : marker.hovered ? Theme.hover : Theme.panel
        border.color: marker.entry.chosen ? Theme.gold : Theme.text
        border.width: Theme.px(2)
    }

    Label {
        id: letter

        anchors.centerIn: parent
        text: marker.text
        color: marker.entry.chosen ? Theme.ink : Theme.text
        font.pixelSize: Math.max(Theme.table.small, Math.min(marker.entry.width / Math.max(1, 0.45 * text.length), marker.entry.height) * 0.55)
        font.weight: Font.Bold
    }
}
