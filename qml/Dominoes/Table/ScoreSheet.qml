pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// A row for each side and a column for each hand. A long match scrolls sideways between the names and the totals.
Rectangle {
    id: sheet

    required property QtObject model
    required property int hands
    readonly property real line: Theme.px(14) + Theme.table.px(20)
    readonly property real padding: Theme.px(14)
    readonly property real cell: Math.max(Theme.table.px(36), Math.min(Theme.table.px(56), strip.width / hands))
    readonly property bool scrolls: strip.contentWidth > strip.width + 1

    component Cell: Label {
        height: Theme.px(14) + Theme.table.px(20)
        horizontalAlignment: Text.AlignHCenter
        color: Theme.ink
        font.pixelSize: Theme.table.body
    }

    function scroll(step: int): void {
        strip.contentX = Math.max(0, Math.min(strip.contentX + step * cell, strip.contentWidth - strip.width));
    }

    objectName: "scoreSheet"
    implicitHeight: names.height + 2 * names.y
    radius: Theme.px(10)
    color: Theme.text

    Repeater {
        model: sheet.model

        Rectangle {
            required property int index
            required property SheetRow entry

            x: Theme.px(6)
            y: names.y + sheet.line * (index + 1)
            width: sheet.width - 2 * x
            height: entry.winner ? sheet.line : 1
            radius: entry.winner ? Theme.px(6) : 0
            color: entry.winner ? Theme.gold : "#26000000"
        }
    }

    Column {
        id: names

        x: sheet.padding
        y: Theme.px(6)
        // As wide as the longest name, if that leaves the hands their share.
        width: Math.min(sheet.width * 0.48, children.reduce((widest, name) => Math.max(widest, name.implicitWidth), 0) + Theme.gap)

        Cell {
            text: qsTr("Hand")
            font.pixelSize: Theme.table.small
        }

        Repeater {
            model: sheet.model

            Cell {
                required property SheetRow entry

                width: names.width
                horizontalAlignment: Text.AlignLeft
                text: entry.name
                font.weight: entry.winner ? Font.Bold : Font.Normal
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.leastText
                elide: Text.ElideMiddle
            }
        }
    }

    Flickable {
        id: strip

        x: names.x + names.width
        y: names.y
        width: totals.x - x
        height: names.height
        contentWidth: sheet.cell * sheet.hands
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        // It opens at the latest hands.
        onContentWidthChanged: sheet.scroll(sheet.hands)
        onWidthChanged: sheet.scroll(sheet.hands)

        Column {
            Row {
                Repeater {
                    model: sheet.hands

                    Cell {
                        required property int index

                        width: sheet.cell
                        text: index + 1
                        font.pixelSize: Theme.table.small
                    }
                }
            }

            Repeater {
                model: sheet.model

                Row {
                    id: row

                    required property SheetRow entry

                    Repeater {
                        model: row.entry.hands

                        Cell {
                            required property string modelData

                            width: sheet.cell
                            text: modelData || "·"
                        }
                    }
                }
            }
        }
    }

    Rectangle {
        x: strip.x + strip.visibleArea.xPosition * strip.width
        y: sheet.height - height - 1
        width: strip.visibleArea.widthRatio * strip.width
        height: Theme.px(4)
        radius: height / 2
        visible: sheet.scrolls
        color: Theme.feltMiddle
    }

    Column {
        id: totals

        x: sheet.width - width - Theme.px(8)
        y: names.y
        width: Theme.table.px(54)

        Cell {
            width: totals.width
            text: qsTr("Total")
            font.pixelSize: Theme.table.small
        }

        Repeater {
            model: sheet.model

            Cell {
                required property SheetRow entry

                width: totals.width
                text: entry.total
                font.weight: Font.Bold
            }
        }
    }
}
