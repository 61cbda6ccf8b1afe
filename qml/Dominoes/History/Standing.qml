pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Theme

// Results in one game against one level.
Column {
    id: standing

    required property StandingRow entry

    width: parent.width

    Passage {
        heading: standing.entry.title
        note: standing.entry.figures.map((value, index) => [standing.entry.labels[index], value === "–" ? qsTr("none") : value].join(": ")).join(". ")

        Grid {
            id: grid

            width: parent.width
            columns: Math.max(1, Math.min(3, Math.floor(width / Theme.type.px(150))))
            rowSpacing: Theme.gap

            Repeater {
                model: standing.entry.labels.length

                Column {
                    id: figure

                    required property int index

                    width: grid.width / grid.columns

                    Label {
                        text: standing.entry.figures[figure.index]
                        font.pixelSize: Theme.type.large
                        font.weight: Font.DemiBold
                    }

                    Label {
                        text: standing.entry.labels[figure.index]
                        color: Theme.quiet
                        font.pixelSize: Theme.type.small
                    }
                }
            }
        }
    }

    Passage {
        text: qsTr("Recent matches, oldest first: the points you won or lost by.")
        note: standing.entry.margins.map(by => (by > 0 ? qsTr("won by %1") : qsTr("lost by %1")).arg(Math.abs(by))).join(", ")
        font.pixelSize: Theme.type.small

        MarginChart {
            margins: standing.entry.margins
        }
    }
}
