pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Theme

// A row of options, of which one is chosen.
Rectangle {
    id: segments

    required property list<string> labels
    required property int current
    // Whether each option is a stop for the keyboard, or the row is steered as a whole by its owner.
    property bool stops: false
    property real padding: Theme.px(14)

    signal picked(int index)

    function focusCurrent(): void {
        options.itemAt(current).forceActiveFocus();
    }

    implicitWidth: row.width
    implicitHeight: row.height
    radius: height / 2
    color: Theme.well

    Row {
        id: row

        Repeater {
            id: options

            model: segments.labels

            Control {
                id: option

                required property int index
                required property string modelData
                readonly property bool chosen: index === segments.current

                width: Math.max(Theme.target, label.implicitWidth + 2 * segments.padding)
                text: modelData
                corner: height / 2
                ringOutset: Theme.px(1)
                activeFocusOnTab: segments.stops
                focusOnTap: false
                Accessible.role: segments.stops ? Accessible.PageTab : Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: chosen
                onActivated: segments.picked(index)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: Theme.px(4)
                    radius: height / 2
                    color: option.chosen ? Theme.text : option.hovered ? Theme.hover : "transparent"
                }

                Label {
                    id: label

                    anchors.centerIn: parent
                    text: option.text
                    color: option.chosen ? Theme.ink : Theme.text
                    font.pixelSize: Theme.small
                }
            }
        }
    }
}
