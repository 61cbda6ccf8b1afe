import QtQuick
import Dominoes.Theme

Grid {
    readonly property real cell: Math.floor((width + spacing) / columns - spacing)

    width: parent.width
    columns: Math.max(1, Math.floor(width / Theme.type.px(160)))
    spacing: Theme.px(8)
}
