pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Results in one game against one level.
Column {
    id: standing

    required property var modelData

    width: parent.width

    Passage {
        heading: standing.modelData.title
        note: standing.modelData.figures.map(([title, value]) => [title, value === "–" ? qsTr("none") : value].join(": ")).join(". ")

        Grid {
            id: grid

            width: parent.width
            columns: Math.max(1, Math.min(3, Math.floor(width / Theme.type.px(150))))
            rowSpacing: Theme.gap

            Repeater {
                model: standing.modelData.figures

                Column {
                    id: figure

                    required property var modelData

                    width: grid.width / grid.columns

                    Label {
                        text: figure.modelData[1]
                        font.pixelSize: Theme.type.large
                        font.weight: Font.DemiBold
                    }

                    Label {
                        text: figure.modelData[0]
                        color: Theme.quiet
                        font.pixelSize: Theme.type.small
                    }
                }
            }
        }
    }

    Passage {
        text: qsTr("Recent matches, oldest first: the points you won or lost by.")
        note: standing.modelData.margins.map(by => (by > 0 ? qsTr("won by %1") : qsTr("lost by %1")).arg(Math.abs(by))).join(", ")
        font.pixelSize: Theme.type.small

        MarginChart {
            margins: standing.modelData.margins
        }
    }
}
