import QtQuick
import Dominoes.Theme

// One thing to pick from a list, with a line about it.
SettingRow {
    id: row

    verticalPadding: Theme.px(note ? 7 : 4)

    control: Label {
        rightPadding: Theme.px(6)
        visible: row.available
        text: "›"
        color: Theme.quiet
        font.pixelSize: Theme.type.large
    }

    background: Rectangle {
        radius: row.corner
        color: !row.available ? "transparent" : row.hovered ? Theme.hover : Theme.well
        border.color: row.available ? "transparent" : Theme.hairline
    }
}
