import QtQuick
import QtQuick.Layouts
import Dominoes.Theme

// A card over the dimmed screen: a title, perhaps pages, a body that scrolls, and a row of buttons.
Layer {
    id: dialog

    property string title
    // What a screen reader says as the dialog opens.
    property string spokenTitle: title
    property string spokenText
    property list<string> pages
    property int page: 0
    // A line beside the buttons, for what one of them did.
    property alias status: statusLine.text
    property real cardWidth: Theme.type.px(720)
    // It keeps one size whatever it holds, so that nothing moves under the pointer.
    property bool steady: pages.length > 0
    property real steadyHeight: 600
    // The arrows go by direction on screen, where it is more than a list.
    property bool spatial: false
    property alias spacing: scroller.spacing
    default property alias content: scroller.content
    property alias buttons: footer.data
    // How much of its entrance is still to come.
    property real away: Theme.tempo > 0 ? 1 : 0
    // Left and right belong to buttons that stand side by side, rather than to the pages.
    readonly property bool amongButtons: focused?.parent instanceof ButtonRow && focused.parent.visibleChildren.length > 1

    function turnTo(index: int): void {
        pager.forceActiveFocus();
        page = (index + pages.length) % pages.length;
        scroller.scrollTo(0);
    }

    // An action that a kind of dialog gives a meaning of its own.
    function takes(action: string): bool {
        return false;
    }

    // The buttons lie over whatever has scrolled under them, so they are reached only from the end of the body.
    function steer(way: string): void {
        const inBody = Focus.isWithin(focused, scroller);
        if (Focus.towards(focused, way, inBody ? scroller : footer) || (inBody && (way === "left" || way === "right")))
            return;
        if (Focus.isWithin(focused, footer) && way !== "left" && way !== "right")
            Focus.step(footer.visibleChildren[way === "up" ? 0 : footer.visibleChildren.length - 1], way === "down");
        else if (inBody && way === "down")
            footer.visibleChildren[footer.visibleChildren.length - 1].forceActiveFocus();
        else if (inBody)
            closer.forceActiveFocus();
        else if (focused === closer)
            Focus.step(closer, way === "down" || way === "right");
    }

    function handle(action: string): bool {
        const forwards = !["up", "left", "previousTab", "pageUp"].includes(action);
        if (takes(action))
            return true;
        if (action === "back" || action === "secondary")
            dismissed();
        else if (pages.length && ["nextTab", "previousTab", ...amongButtons ? [] : ["left", "right"]].includes(action))
            turnTo(page + (forwards ? 1 : -1));
        else if (action === "pageUp" || action === "pageDown")
            scroller.turnPage(forwards);
        else if (!["up", "down", "left", "right"].includes(action))
            return false;
        else if (spatial)
            steer(action);
        else if (!scroller.readOn(forwards))
            Focus.step(Window.activeFocusItem, forwards);
        return true;
    }

    introduction: Theme.namesDialogs ? "" : `${spokenTitle}${/[.!?]$/.test(spokenTitle) ? "" : "."} ${spokenText}`.trim()
    onStatusChanged: said(status)

    NumberAnimation on away {
        to: 0
        duration: Theme.brief
        easing.type: Easing.OutCubic
    }

    data: [
        Rectangle {
            anchors.fill: parent
            color: Theme.scrim

            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
            }
        },
        Rectangle {
            id: card

            readonly property real padding: Theme.px(18)
            readonly property real tallest: Math.min(Theme.safe.height - 2 * Theme.gap, Math.max(Theme.type.px(dialog.steady ? dialog.steadyHeight : 660), 0.75 * Theme.safe.height))

            anchors.centerIn: parent
            anchors.verticalCenterOffset: Math.round(Theme.px(18) * dialog.away)
            width: Math.min(dialog.cardWidth, Theme.safe.width - 2 * Theme.gap)
            height: dialog.steady ? tallest : Math.min(tallest, column.implicitHeight + 2 * padding)
            radius: Theme.px(18)
            color: Theme.dialog
            border.color: Theme.brass
            Accessible.role: Theme.namesDialogs ? Accessible.Dialog : Accessible.Grouping
            Accessible.name: dialog.spokenTitle
            Accessible.description: dialog.spokenText
            Accessible.ignored: !visible

            ColumnLayout {
                id: column

                anchors.fill: parent
                anchors.margins: card.padding
                anchors.rightMargin: Theme.px(14)
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    Layout.minimumHeight: Math.max(closer.height, implicitHeight)
                    Layout.leftMargin: Theme.px(16)
                    Layout.rightMargin: closer.width + Theme.px(14)
                    Layout.bottomMargin: Theme.px(6)
                    text: dialog.title
                    font.pixelSize: Theme.type.heading
                    font.weight: Font.DemiBold
                    wrapMode: Text.Wrap
                }

                Control {
                    id: pager

                    Layout.leftMargin: Theme.gap
                    Layout.bottomMargin: Theme.gap
                    implicitWidth: tabs.width
                    implicitHeight: tabs.height
                    visible: dialog.pages.length > 0
                    corner: height / 2
                    text: dialog.pages[dialog.page] ?? ""
                    note: qsTr("%1, page %2 of %3").arg(dialog.title).arg(dialog.page + 1).arg(dialog.pages.length)
                    Accessible.role: Accessible.PageTab
                    onActivated: dialog.turnTo(dialog.page + 1)

                    Segments {
                        id: tabs

                        room: card.width - 2 * (card.padding + Theme.gap)
                        labels: dialog.pages
                        current: dialog.page
                        onPicked: index => dialog.turnTo(index)
                    }

                    KeyCap {
                        x: pager.width + Theme.px(12)
                        anchors.verticalCenter: parent.verticalCenter
                        visible: text !== "" && x + width < column.width
                        text: Theme.padNames.nextTab ?? ""
                    }
                }

                Scroller {
                    id: scroller

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                }

                Label {
                    id: statusLine

                    Layout.fillWidth: true
                    padding: Theme.px(5)
                    horizontalAlignment: Text.AlignHCenter
                    visible: text !== ""
                    color: Theme.gold
                    font.pixelSize: Theme.type.small
                    wrapMode: Text.Wrap
                }

                Item {
                    Layout.fillWidth: true
                    implicitHeight: footer.visibleChildren.length ? footer.height + Theme.gap : 0

                    ButtonRow {
                        id: footer

                        x: parent.width - width - Theme.gap
                        y: Theme.gap
                        room: card.width - 2 * card.padding - Theme.px(12)
                    }
                }
            }

            Button {
                id: closer

                x: card.width - width - card.padding
                y: card.padding
                air: 0
                text: Theme.padNames.back ?? "×"
                Accessible.name: qsTr("Close")
                onActivated: dialog.dismissed()
            }
        }
    ]
}
