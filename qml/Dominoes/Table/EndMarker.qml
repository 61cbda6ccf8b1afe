import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// Where the tile in hand would go.
Control {
    id: marker

    required property EndRow entry
    required property bool focused
    readonly property rect area: entry.area

    objectName: `end ${entry.end}`
    x: area.x + (area.width - width) / 2
    y: area.y + (area.height - height) / 2
    width: Math.max(Theme.target, implicitBackgroundWidth)
    height: Math.max(Theme.target, implicitBackgroundHeight)
    leftInset: (width - implicitBackgroundWidth) / 2
    rightInset: leftInset
    topInset: (height - implicitBackgroundHeight) / 2
    bottomInset: topInset
    text: entry.label
    corner: Math.min(implicitBackgroundWidth, implicitBackgroundHeight) * 0.14
    ringOutset: Theme.px(2)
    ringed: focused && entry.chosen
    Accessible.name: qsTr("Lay it on %1").arg(entry.spoken)
    Accessible.selectable: true
    Accessible.selected: entry.chosen
    activeFocusOnTab: false
    focusOnTap: false

    background: Rectangle {
        implicitWidth: Math.max(marker.area.width - Theme.px(4), marker.implicitContentHeight, marker.implicitContentWidth + Theme.px(8))
        implicitHeight: Math.max(marker.area.height - Theme.px(4), marker.implicitContentHeight)
        radius: marker.corner
        color: marker.entry.chosen ? Theme.gold : marker.hovered ? Theme.hover : Theme.panel
        border.color: marker.entry.chosen ? Theme.gold : Theme.text
        border.width: Theme.px(2)
    }

    contentItem: Label {
        horizontalAlignment: Text.AlignHCenter
        text: marker.text
        color: marker.entry.chosen ? Theme.ink : Theme.text
        font.pixelSize: Math.max(Theme.table.small, Math.min(marker.area.width / Math.max(1, 0.45 * text.length), marker.area.height) * 0.55)
        font.weight: Font.Bold
    }
}
