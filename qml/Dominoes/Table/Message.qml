import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The sentence that says what happened and what to do. After a hand it adds the sum and a way on.
Item {
    id: message

    required property Scene scene
    required property bool focused
    readonly property bool result: scene.phase === "result"
    readonly property real padding: Theme.px(20)
    readonly property real reserved: result ? carryOn.width : 0

    signal carriedOn

    Rectangle {
        id: pill

        // A tall one grows towards the hand, and leaves the line in view.
        x: (message.width - width) / 2
        y: Math.max(0, (message.height - height) / 2)
        width: words.width + 2 * message.padding + message.reserved
        height: Math.max(Theme.px(message.result ? 56 : 40), words.height + Theme.px(8))
        radius: Math.min(height / 2, Theme.px(28))
        color: message.scene.refused ? Theme.alarm : message.result ? Theme.dialog : Theme.panel
        border.color: message.result ? Theme.outline : Theme.hairline

        Column {
            id: words

            x: message.padding
            width: Math.min(Math.max(sentence.implicitWidth, sum.implicitWidth), message.width - 2 * x - message.reserved)
            anchors.verticalCenter: parent.verticalCenter

            Label {
                id: sentence

                objectName: "sentence"
                width: parent.width
                horizontalAlignment: message.result ? Text.AlignLeft : Text.AlignHCenter
                text: message.scene.sentence
                color: message.result ? Theme.gold : Theme.text
                font.weight: message.result ? Font.DemiBold : Font.Normal
                wrapMode: Text.Wrap
            }

            Label {
                id: sum

                objectName: "arithmetic"
                width: parent.width
                visible: message.result
                text: message.scene.arithmetic
                font.pixelSize: Theme.small
                wrapMode: Text.Wrap
            }
        }

        Button {
            id: carryOn

            objectName: "continue"
            x: pill.width - width - Theme.px(6)
            anchors.verticalCenter: parent.verticalCenter
            visible: message.result
            text: qsTr("Continue")
            primary: true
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
