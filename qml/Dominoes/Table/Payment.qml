import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A seat's pips on their way to the score pad.
Rectangle {
    id: chip

    required property SeatRow entry
    required property Scene scene
    readonly property bool due: scene.counting && entry.pays

    objectName: "payment"
    x: flight.at(0) - width / 2
    y: flight.at(1) - height / 2
    width: Math.max(height, amount.width + Theme.px(18))
    height: amount.height + Theme.px(8)
    visible: due && flight.progress > 0 && flight.moving
    radius: height / 2
    color: Theme.gold
    border.color: Theme.ink
    onDueChanged: {
        const [from, to] = [entry.deedArea, scene.parts.scorePad].map(area => [area.x + area.width / 2, area.y + area.height / 2]);
        flight.setOff(from, to, due ? 1.2 * scene.glide : 0, 1.8 * scene.glide);
    }

    Glide {
        id: flight

        paused: Controller.paused
    }

    Label {
        id: amount

        anchors.centerIn: parent
        text: chip.due ? `+${chip.entry.pips}` : ""
        color: Theme.ink
        font.pixelSize: Theme.table.large
        font.weight: Font.Bold
    }
}
