import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Where the tile in hand would go.
Control {
    id: marker

    required property var entry
    required property bool focused

    objectName: `end ${entry.end}`
    x: entry.x + Theme.px(2)
    y: entry.y + Theme.px(2)
    width: entry.width - Theme.px(4)
    height: entry.height - Theme.px(4)
    text: entry.end
    corner: Math.min(width, height) * 0.14
    ringOutset: Theme.px(2)
    ringed: focused && entry.chosen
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
        anchors.centerIn: parent
        text: marker.text
        color: marker.entry.chosen ? Theme.ink : Theme.text
        font.pixelSize: Math.max(Theme.body, Math.min(marker.width, marker.height) * 0.55)
        font.weight: Font.Bold
    }
}
