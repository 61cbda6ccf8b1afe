pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Theme

// A row of options, of which one is chosen. Where they do not fit, it shows that one between two arrows.
Rectangle {
    id: segments

    required property list<string> labels
    required property int current
    // What a screen reader calls each option, if not its label.
    property list<string> names: labels
    // Whether each option is a stop for the keyboard, or the row is steered as a whole by its owner.
    property bool stops: false
    // The one option is shown, but there is nothing to choose.
    property bool locked: false
    property real room: Infinity
    property TypeScale type: Theme.type
    readonly property bool folded: row.width > room

    signal picked(int index)

    component Segment: Control {
        id: option

        property bool chosen: false

        width: Math.max(segments.type.row, implicitContentWidth + Theme.px(28))
        height: segments.type.row
        corner: height / 2
        ringOutset: Theme.px(1)
        activeFocusOnTab: segments.stops
        focusOnTap: false

        background: Item {
            Rectangle {
                anchors.fill: parent
                anchors.margins: Theme.px(4)
                radius: height / 2
                color: segments.locked ? "transparent" : option.chosen ? Theme.text : option.hovered ? Theme.hover : "transparent"
            }
        }

        contentItem: Label {
            horizontalAlignment: Text.AlignHCenter
            text: option.text
            color: segments.locked ? Theme.quiet : option.chosen ? Theme.ink : Theme.text
            font.pixelSize: segments.type.small
        }
    }

    function focusCurrent(): void {
        options.itemAt(Math.max(0, current)).forceActiveFocus();
    }

    implicitWidth: folded ? stepper.width : row.width
    implicitHeight: type.row
    radius: height / 2
    color: locked ? "transparent" : Theme.well
    border.color: locked ? Theme.hairline : Theme.contrast ? Theme.outline : "transparent"

    Row {
        id: row

        visible: !segments.folded

        Repeater {
            id: options

            model: segments.labels.length

            Segment {
                required property int index

                text: segments.labels[index] ?? ""
                chosen: index === segments.current
                Accessible.name: segments.names[index] ?? ""
                Accessible.role: segments.stops ? Accessible.PageTab : Accessible.RadioButton
                Accessible.selectable: true
                Accessible.selected: chosen
                checkable: !segments.stops
                checked: chosen && checkable
                onActivated: {
                    segments.picked(index);
                    // A tap has toggled it, whatever came of the pick.
                    checked = Qt.binding(() => chosen && checkable);
                }
            }
        }
    }

    Row {
        id: stepper

        visible: segments.folded

        Segment {
            text: "◀"
            Accessible.name: qsTr("Previous")
            onActivated: segments.picked(Math.max(0, segments.current - 1))
        }

        Segment {
            text: segments.labels[segments.current] ?? ""
            // As wide as the widest, so that the arrows stay under the finger.
            width: row.children.reduce((widest, option) => Math.max(widest, option.width), 0)
            chosen: true
            onActivated: segments.picked((segments.current + 1) % segments.labels.length)
        }

        Segment {
            text: "▶"
            Accessible.name: qsTr("Next")
            onActivated: segments.picked(Math.min(segments.labels.length - 1, segments.current + 1))
        }
    }
}
