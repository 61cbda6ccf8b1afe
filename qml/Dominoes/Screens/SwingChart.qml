import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// How the hand stood after each move, for the near seat. A tap goes to that move.
Panel {
    id: panel

    required property Review review

    objectName: "swings"
    Accessible.role: Accessible.Chart
    Accessible.name: [qsTr("Expected result after each move"), review.swings.join(", ")].join(": ")

    Label {
        id: title

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Likely\nresult")
        leading: 0.85
        color: Theme.quiet
        font.pixelSize: Theme.table.small
    }

    Label {
        anchors.centerIn: parent
        visible: panel.review.judging && !chart.visible
        text: qsTr("Judging…")
        color: Theme.quiet
        font.pixelSize: Theme.table.small
        font.italic: true
    }

    MarginChart {
        id: chart

        x: title.x + title.width
        width: panel.width - x - Theme.px(8)
        height: panel.height
        visible: margins.length > 0
        type: Theme.table
        margins: panel.review.swings
        current: panel.review.move
        places: panel.review.moves + 1
        marked: panel.review.mistakes

        TapArea {
            onClicked: mouse => panel.review.goTo(chart.barAt(mouse.x))
        }
    }
}
