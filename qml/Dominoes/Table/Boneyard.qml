import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// The tray under the boneyard's tiles.
Control {
    id: boneyard

    required property rect area
    required property int count
    // Without drawing, the tray holds the tiles that are out of play, and is still where one passes.
    required property bool drawing
    // "draw" or "pass" while that is the only move.
    required property string stuck
    readonly property bool bare: !drawing && count === 0

    objectName: "boneyard"
    x: area.x
    y: area.y + (area.height - height) / 2
    width: area.width
    height: bare ? Math.min(area.height, Theme.px(30) + Theme.table.px(44)) : area.height
    visible: !bare || stuck !== ""
    text: bare ? qsTr("Nothing fits") : drawing ? qsTr("Boneyard") : qsTr("Set aside")
    Accessible.name: bare ? text : (drawing ? qsTr("Boneyard, %1 left") : qsTr("Set aside, %1")).arg(count)
    note: stuck ? verb.text : ""
    activeFocusOnTab: false
    focusOnTap: false
    ringOutset: Theme.px(2)

    Panel {
        anchors.fill: parent
    }

    Label {
        y: Theme.px(8)
        anchors.horizontalCenter: parent.horizontalCenter
        visible: y + height < boneyard.height - Theme.px(10) - Theme.table.px(22)
        width: parent.width - Theme.px(8)
        horizontalAlignment: Text.AlignHCenter
        text: boneyard.bare || remaining.visible ? boneyard.text : `${boneyard.text} · ${boneyard.count}`
        color: Theme.quiet
        font.pixelSize: Theme.table.small
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastText
    }

    Label {
        anchors.centerIn: parent
        visible: boneyard.drawing && boneyard.count === 0
        text: qsTr("empty")
        color: Theme.quiet
        font.pixelSize: Theme.table.small
        font.italic: true
    }

    Row {
        y: parent.height - height - Theme.px(7)
        height: Theme.px(6) + Theme.table.px(22)
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.px(8)

        Label {
            id: remaining

            anchors.verticalCenter: parent.verticalCenter
            // Where there is room for only one, the count goes up beside the name.
            visible: !boneyard.bare && (!pill.visible || width + pill.width + Theme.px(14) < boneyard.width)
            text: boneyard.count
            font.pixelSize: Theme.table.large
            font.weight: Font.Bold
        }

        Rectangle {
            id: pill

            width: verb.width + Theme.px(18)
            height: parent.height
            visible: boneyard.stuck !== ""
            radius: height / 2
            color: Theme.gold

            Label {
                id: verb

                anchors.centerIn: parent
                text: boneyard.stuck === "pass" ? qsTr("Pass") : qsTr("Draw")
                color: Theme.ink
                font.pixelSize: Theme.table.small
                font.weight: Font.Bold
            }
        }
    }
}
