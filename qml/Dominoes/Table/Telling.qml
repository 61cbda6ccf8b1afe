import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The answer to a question about the table. It stays until the player does something else.
Item {
    id: telling

    required property Scene scene
    required property Teller teller
    readonly property string text: teller.text
    // It takes the sentence's place, but leaves a result in sight.
    readonly property bool replacesSentence: visible && scene.detail === ""

    x: scene.parts.rivals.x
    y: scene.parts.rivals.y
    width: scene.parts.rivals.width
    height: (replacesSentence ? scene.parts.message.bottom : scene.parts.message.top) - y
    visible: text !== ""

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: words.contentWidth + 2 * words.x
        height: words.contentHeight + 2 * words.y
        radius: Theme.radius
        color: Theme.text

        TapArea {
            onClicked: telling.teller.dismiss()
        }
    }

    Label {
        id: words

        objectName: "telling"
        x: Theme.px(20)
        y: Theme.px(12)
        width: telling.width - 2 * x
        height: telling.height - 2 * y
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignBottom
        text: telling.text
        color: Theme.ink
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Theme.leastText
        wrapMode: Text.Wrap
    }
}
