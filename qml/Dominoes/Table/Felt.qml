import QtQuick
import QtQuick.Shapes
import Dominoes.Theme

// Cloth under a lamp.
Item {
    id: felt

    // Drawn once and kept, since a gradient this large is slow to paint again under every moving tile.
    layer.enabled: true

    Shape {
        ShapePath {
            strokeWidth: -1
            fillGradient: RadialGradient {
                centerX: felt.width / 2
                centerY: felt.height * 0.46
                focalX: centerX
                focalY: centerY
                centerRadius: Math.max(1, Math.hypot(felt.width, felt.height) * 0.56)

                GradientStop {
                    position: 0
                    color: Theme.feltMiddle
                }

                GradientStop {
                    position: 0.45
                    color: Qt.darker(Theme.feltMiddle, 1.17)
                }

                GradientStop {
                    position: 1
                    color: Theme.feltEdge
                }
            }

            PathRectangle {
                width: felt.width
                height: felt.height
            }
        }
    }

    Image {
        anchors.fill: parent
        source: "../../../resources/grain.png"
        visible: !Theme.contrast
        fillMode: Image.Tile
    }
}
