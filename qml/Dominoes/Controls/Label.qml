import QtQuick
import Dominoes.Theme

// All text on screen. It is plain, so that no name or file can become markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.type.body
}
