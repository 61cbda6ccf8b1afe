import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The answer to a question about the table. It stays until the player does something else.
Item {
    id: answer

    required property Scene scene
    required property Answers answers
    readonly property string text: answers.text
    // It takes the sentence's place, but leaves a result in sight.
    readonly property bool replacesSentence: visible && scene.detail === ""
    // A score sheet fills the middle.
    readonly property bool atTheTop: scene.phase === "finished"
    // Clear of the seats at the sides, unless it needs the width.
    readonly property rect across: Theme.zoom > 1.3 || atTheTop || scene.parts.message.width < Theme.px(480) ? scene.parts.safe : scene.parts.message

    x: across.x
    y: scene.parts.scorePad.y
    width: across.width
    height: (replacesSentence ? scene.parts.message.bottom : scene.parts.message.top) - y
    visible: text !== ""

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: answer.atTheTop ? 0 : parent.height - height
        width: words.contentWidth + 2 * words.x
        height: words.contentHeight + 2 * words.y
        radius: Theme.radius
        color: Theme.text
        border.color: Theme.ink
        border.width: Theme.px(2)

        TapArea {
            onClicked: answer.answers.dismiss()
        }
    }

    Label {
        id: words

        objectName: "answer"
        x: Theme.px(20)
        y: Theme.px(12)
        width: answer.width - 2 * x
        height: answer.height - 2 * y
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: answer.atTheTop ? Text.AlignTop : Text.AlignBottom
        text: answer.text
        color: Theme.ink
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Theme.leastText
        wrapMode: Text.Wrap
    }
}
