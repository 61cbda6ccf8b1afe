import QtQuick
import Dominoes.Theme

// All text on screen. It is plain, so that no name or file can become markup.
Text {
    property real leading: 1

    lineHeight: leading * Theme.leading
    verticalAlignment: Text.AlignVCenter
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.type.body
}
