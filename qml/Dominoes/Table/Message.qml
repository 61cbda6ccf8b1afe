import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The sentence that says what happened and what to do. After a hand it adds the sum and a way on.
Item {
    id: message

    required property Scene scene
    required property bool focused
    readonly property bool result: scene.detail !== ""
    readonly property rect area: result ? scene.parts.result : scene.parts.message
    readonly property real padding: Theme.px(20)
    readonly property real reserved: carryOn.visible ? carryOn.width + Theme.px(4) : 0

    signal carriedOn

    x: area.x
    y: area.y
    width: area.width
    height: area.height

    TextMetrics {
        id: sentenceLength

        font: sentence.font
        text: sentence.text
    }

    TextMetrics {
        id: sumLength

        font: sum.font
        text: sum.text
    }

    Rectangle {
        id: pill

        readonly property real words: sentence.contentHeight + (message.result ? sum.contentHeight : 0)

        anchors.centerIn: parent
        width: sentence.width + 2 * message.padding + message.reserved
        height: Math.max(message.result ? carryOn.height + Theme.px(14) : Theme.px(40), words + Theme.px(12))
        radius: Math.min(height / 2, Theme.px(29))
        color: message.scene.refused ? Theme.alarm : message.result || message.scene.coached ? Theme.dialog : Theme.panel
        border.color: message.scene.coached ? Theme.gold : message.result ? Theme.outline : Theme.hairline

        // Both lines shrink, but only when long names would otherwise push them over the tiles.
        Label {
            id: sentence

            objectName: "sentence"
            x: message.padding
            y: (pill.height - pill.words) / 2
            width: Math.min(Math.ceil(Math.max(sentenceLength.advanceWidth, sumLength.advanceWidth)) + 2, message.width - 2 * x - message.reserved)
            height: message.height - (message.result ? sum.contentHeight : 0) - Theme.px(4)
            horizontalAlignment: message.result ? Text.AlignLeft : Text.AlignHCenter
            verticalAlignment: Text.AlignTop
            text: message.scene.sentence
            color: message.result ? Theme.gold : Theme.text
            font.pixelSize: Theme.table.body
            font.weight: message.result ? Font.DemiBold : Font.Normal
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: Theme.leastText
            wrapMode: Text.Wrap
        }

        Label {
            id: sum

            objectName: "arithmetic"
            x: sentence.x
            y: sentence.y + sentence.contentHeight
            width: sentence.width
            height: message.height * 0.55
            verticalAlignment: Text.AlignTop
            visible: message.result
            text: message.scene.detail
            font.pixelSize: Theme.table.small
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: Theme.leastText
            wrapMode: Text.Wrap
        }

        Button {
            id: carryOn

            objectName: "continue"
            x: pill.width - width - Theme.px(8)
            anchors.verticalCenter: parent.verticalCenter
            visible: message.scene.phase === "result"
            type: Theme.table
            air: Theme.px(14)
            text: qsTr("Continue")
            ringed: message.focused
            activeFocusOnTab: false
            focusOnTap: false
            onActivated: message.carriedOn()
        }

        // With no tile to point at, the focus rests here.
        FocusRing {
            visible: message.focused && message.scene.pointingAt === "message"
            corner: pill.radius
            outset: 0
            border.width: Theme.px(2)
        }
    }
}
