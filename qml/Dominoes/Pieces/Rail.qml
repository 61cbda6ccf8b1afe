import QtQuick
import Dominoes.Theme

// The wooden edge of the table, with a strip of brass and a shadow on the side where the cloth is.
Rectangle {
    id: rail

    // It lies along the top of the window, rather than the bottom.
    required property bool far

    width: parent.width
    color: Theme.wood

    Image {
        anchors.fill: parent
        visible: !Theme.contrast
        source: "image://art/wood/%7B%7D"
        fillMode: Image.Tile
        mirror: !rail.far
    }

    Rectangle {
        y: rail.far ? rail.height : -height
        width: rail.width
        height: Theme.px(rail.far ? 14 : 6)
        gradient: Gradient {
            GradientStop {
                position: rail.far ? 0 : 1
                color: "#59000000"
            }

            GradientStop {
                position: rail.far ? 1 : 0
                color: "transparent"
            }
        }
    }

    Rectangle {
        y: rail.far ? rail.height - height : 0
        width: rail.width
        height: Theme.px(1.5)
        color: Theme.brass
    }
}
