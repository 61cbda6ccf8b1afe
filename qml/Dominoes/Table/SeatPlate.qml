import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A seat's name, score and tile count: a rack under a rival's tiles, or a small plate beside the near hand.
Panel {
    id: plate

    required property SeatRow entry
    required property int glideTime
    required property bool paused
    readonly property bool near: entry.near
    readonly property color sideColour: entry.secondSide ? Theme.marker : Theme.gold
    readonly property real padding: Theme.gap
    readonly property bool counted: entry.pips >= 0
    readonly property int amount: counted ? entry.pips : entry.tiles
    readonly property string unit: counted ? qsTr("pip(s)", "", amount) : qsTr("tile(s)", "", amount)

    function taken(tag: Item): real {
        return tag.visible ? tag.width + tags.spacing : 0;
    }

    function settle(): void {
        const to = entry.area;
        glide.headFor([to.x, to.y, to.width, to.height], glideTime, 0);
        // A score counts up, but a new match's starts at nothing.
        counter.headFor([entry.score], entry.score > counter.at(0) ? 2.5 * glideTime : 0, 0);
    }

    objectName: "seat"
    area: Qt.rect(glide.at(0), glide.at(1), glide.at(2), glide.at(3))
    border.color: entry.onTurn ? Theme.text : Theme.hairline
    border.width: entry.onTurn ? Theme.px(2) : 1
    Component.onCompleted: settle()

    Connections {
        target: plate.entry

        function onChanged(): void {
            plate.settle();
        }
    }

    Glide {
        id: counter

        // Stopped halfway, it would show a score that nobody has.
        paused: false
        easing: Easing.OutCubic
    }

    Glide {
        id: glide

        paused: plate.paused
    }

    Rectangle {
        id: lamp

        x: plate.padding
        width: plate.entry.onTurn ? Theme.px(9) : 0
        height: width
        anchors.verticalCenter: name.verticalCenter
        radius: width / 2
        color: Theme.gold
    }

    Label {
        id: name

        x: plate.padding + (plate.entry.onTurn ? Theme.px(14) : 0)
        y: Theme.px(5)
        width: (plate.near ? plate.width - plate.padding : score.x - Theme.px(6)) - x
        height: Theme.table.px(24)
        horizontalAlignment: Text.AlignLeft
        text: plate.entry.name
        font.pixelSize: Theme.table.body
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastText
        font.weight: Font.DemiBold
        // The end of a name may be all that tells it from another.
        elide: Text.ElideMiddle
    }

    // The most needed first, for as far as they fit.
    Row {
        id: tags

        readonly property real room: name.x + name.width - x

        x: name.x + name.contentWidth + spacing
        anchors.verticalCenter: name.verticalCenter
        spacing: Theme.px(8)

        Label {
            id: passed

            visible: plate.entry.passed && width < tags.room
            text: qsTr("passed")
            font.pixelSize: Theme.table.small
            font.italic: true
        }

        Label {
            id: partner

            visible: plate.entry.partner && plate.taken(passed) + width < tags.room
            text: qsTr("partner")
            color: plate.sideColour
            font.pixelSize: Theme.table.small
        }

        Label {
            visible: plate.taken(passed) + plate.taken(partner) + width < tags.room
            text: plate.entry.level
            color: Theme.quiet
            font.pixelSize: Theme.table.small
        }
    }

    Label {
        id: score

        objectName: "score"
        x: plate.near ? plate.padding : plate.width - width - plate.padding
        y: plate.near ? track.y - height - Theme.px(6) : name.y
        height: name.height
        text: Math.round(counter.at(0))
        color: plate.entry.won || counter.moving ? Theme.gold : Theme.text
        font.pixelSize: Theme.table.large
        font.weight: Font.Bold
    }

    Label {
        id: target

        readonly property bool crowded: plate.near && x + width + Theme.px(6) >= holding.x

        x: score.x + score.width + Theme.px(3)
        anchors.baseline: score.baseline
        visible: plate.near && (holding.visible ? !crowded : x + width < plate.width - plate.padding)
        text: `/${plate.entry.target}`
        color: Theme.quiet
        font.pixelSize: Theme.table.small
    }

    Rectangle {
        id: track

        x: plate.padding
        y: plate.near ? plate.height - height - Theme.px(10) : name.y + name.height + Theme.px(1)
        width: plate.width - 2 * x
        height: Theme.px(plate.near ? 5 : 3)
        radius: height / 2
        color: Theme.hover

        Rectangle {
            width: parent.width * Math.min(1, counter.at(0) / plate.entry.target)
            height: parent.height
            radius: height / 2
            color: plate.sideColour
        }
    }

    Label {
        id: holding

        x: plate.width - width - plate.padding
        y: plate.near ? track.y - height - Theme.px(4) : (track.y + plate.height - height) / 2
        // The near hand's tiles are there to be counted, so their number gives way to the target.
        visible: plate.counted || !target.crowded
        horizontalAlignment: Text.AlignRight
        text: `${plate.amount}\n${plate.unit}`
        leading: 0.85
        color: plate.counted ? Theme.text : Theme.quiet
        font.pixelSize: Theme.table.small
    }
}
