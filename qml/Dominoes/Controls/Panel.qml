import QtQuick
import Dominoes.Theme

// A dark inlay in the felt.
Rectangle {
    property rect area

    x: area.x
    y: area.y
    width: area.width
    height: area.height
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.hairline
}
