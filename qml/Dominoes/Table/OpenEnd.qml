import QtQuick
import Dominoes.Backend
import Dominoes.Theme

// The number that an end needs, where its next tile would lie.
Follower {
    id: end

    required property OpenEndRow entry

    objectName: "openEnd"
    area: Qt.rect(entry.x - entry.size / 2, entry.y - entry.size / 2, entry.size, entry.size)
    visible: !entry.covered

    NumberDisc {
        anchors.centerIn: parent
        diameter: Math.min(end.area.width, Math.max(0.8 * end.area.width, 1.5 * Theme.table.body))
        number: end.entry.number
        lit: end.entry.scoring
        closed: end.entry.closed
    }
}
