import QtQuick
import Dominoes.Theme

// A card over the dimmed screen: a title, perhaps pages, a body that scrolls, and a row of buttons.
FocusScope {
    id: dialog

    property string title
    property list<string> pages
    property int page: 0
    // A line beside the buttons, for what one of them did.
    property alias status: statusLine.text
    property real cardWidth: Theme.px(680)
    property alias spacing: scroller.spacing
    default property alias content: scroller.content
    property alias buttons: footer.data
    property Item firstFocus: null

    signal dismissed
    signal closed

    function enter(): void {
        (firstFocus ?? card.nextItemInFocusChain(true)).forceActiveFocus();
    }

    function turnTo(index: int): void {
        pager.forceActiveFocus();
        page = (index + pages.length) % pages.length;
        scroller.scrollTo(0);
    }

    // An action that a kind of dialog gives a meaning of its own.
    function takes(action: string): bool {
        return false;
    }

    function handle(action: string): bool {
        const forwards = action !== "up" && action !== "left";
        if (takes(action))
            return true;
        if (action === "back")
            dismissed();
        else if (pages.length && ["left", "right", "nextTab"].includes(action))
            turnTo(page + (forwards ? 1 : -1));
        else if (!["up", "down", "left", "right"].includes(action))
            return false;
        else if (!scroller.readOn(forwards))
            Focus.step(Window.activeFocusItem, forwards);
        return true;
    }

    anchors.fill: parent
    Accessible.role: Accessible.Dialog
    Accessible.name: title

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
            readonly property real tallest: Math.min(dialog.height - 2 * Theme.gap, Theme.px(660))
            readonly property real foot: padding + (footer.children.length ? Math.max(footer.height, statusLine.height) + Theme.gap : 0)

            anchors.centerIn: parent
            width: Math.min(dialog.cardWidth, dialog.width - 2 * Theme.gap)
            height: dialog.pages.length ? tallest : Math.min(tallest, scroller.y + scroller.implicitHeight + foot)
            radius: Theme.px(18)
            color: Theme.dialog
            border.color: Theme.outline

            Label {
                id: heading

                x: card.padding + Theme.px(16)
                y: card.padding
                width: closer.x - x - Theme.gap
                height: Math.max(Theme.target, implicitHeight)
                verticalAlignment: Text.AlignVCenter
                text: dialog.title
                font.pixelSize: Theme.heading
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
            }

            Control {
                id: pager

                x: card.padding + Theme.gap
                y: heading.y + heading.height + Theme.px(6)
                width: tabs.width
                height: visible ? tabs.height : 0
                visible: dialog.pages.length > 0
                corner: height / 2
                text: dialog.pages[dialog.page] ?? ""
                Accessible.role: Accessible.PageTabList
                onActivated: dialog.turnTo(dialog.page + 1)

                Segments {
                    id: tabs

                    labels: dialog.pages
                    current: dialog.page
                    onPicked: index => dialog.turnTo(index)
                }
            }

            Scroller {
                id: scroller

                x: card.padding
                y: pager.y + (pager.visible ? pager.height + Theme.gap : 0)
                width: card.width - x - Theme.px(14)
                height: card.height - y - card.foot
            }

            Label {
                id: statusLine

                x: heading.x
                y: card.height - card.padding - Math.max(height, (footer.height + height) / 2)
                width: footer.x - x - Theme.gap
                color: Theme.gold
                font.pixelSize: Theme.small
                wrapMode: Text.Wrap
            }

            Row {
                id: footer

                x: card.width - width - card.padding - Theme.px(6)
                y: card.height - height - card.padding
                spacing: Theme.px(14)
            }

            Button {
                id: closer

                x: card.width - width - card.padding
                y: card.padding
                padding: 0
                text: "×"
                Accessible.name: qsTr("Close")
                onActivated: dialog.dismissed()
            }
        }
    ]
}
