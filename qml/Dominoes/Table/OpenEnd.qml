import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// An outline where a tile could lie, with the number that it needs.
Rectangle {
    id: end

    required property EndRow entry

    objectName: "openEnd"
    x: entry.area.x + Theme.px(3)
    y: entry.area.y + Theme.px(3)
    width: entry.area.width - 2 * Theme.px(3)
    height: entry.area.height - 2 * Theme.px(3)
    radius: Math.min(width, height) * 0.14
    color: Theme.panel
    border.color: Theme.outline

    Label {
        anchors.centerIn: parent
        text: end.entry.label
        color: Theme.quiet
        font.pixelSize: Math.max(Theme.table.small, Math.min(end.width, end.height) * 0.55)
    }
}
