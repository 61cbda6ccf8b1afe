pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Theme

// A column that scrolls when it is too tall, and keeps the focused item in view.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property real margin: Theme.px(6)
    readonly property Item focused: Window.activeFocusItem

    // What is cut off by scrolling goes under a line.
    component CutLine: Rectangle {
        parent: scroller
        width: scroller.width
        height: 1
        color: Theme.outline
    }

    function scrollTo(y: real): void {
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    // Scrolls through an item that is taller than the view. False once its edge is showing, or the view can go no further.
    function readOn(down: bool): bool {
        if (!Focus.isWithin(focused, column))
            return false;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        const hidden = down ? top + focused.height - contentY - height : contentY - top;
        const from = contentY;
        if (hidden > 1)
            scrollTo(contentY + Math.min(hidden + margin, height * 0.7) * (down ? 1 : -1));
        return down ? contentY > from : contentY < from;
    }

    // Moves the focus on until most of a page has gone by.
    function turnPage(down: bool): void {
        const from = contentY;
        // A page that has not been laid out yet can send the view back and forth, so the steps are counted.
        for (let step = 0; step < 100 && Math.abs(contentY - from) < height * 0.6; step++) {
            const next = focused.nextItemInFocusChain(down);
            if (readOn(down))
                continue;
            if (!Focus.isWithin(next, column))
                return;
            next.forceActiveFocus();
        }
    }

    function reveal(): void {
        if (!Focus.isWithin(focused, column))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y - margin;
        // What has just been tapped must stay under the finger.
        if (Theme.pointerInUse && top + focused.height > contentY && top + margin < contentY + height)
            return;
        // Nothing but the last stop can bring what lies under it into view.
        const last = !Focus.isWithin(focused.nextItemInFocusChain(true), column);
        scrollTo(Math.min(top, Math.max(contentY, (last ? contentHeight : top + focused.height + 2 * margin) - height)));
    }

    implicitHeight: contentHeight
    contentHeight: column.height + 2 * margin
    clip: true
    interactive: contentHeight > height + 1
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: reveal()
    onHeightChanged: reveal()
    onContentHeightChanged: reveal()

    flickableData: [
        Column {
            id: column

            x: scroller.margin
            y: scroller.margin
            width: scroller.width - 2 * x - Theme.px(4)
            spacing: Theme.px(4)
        },
        CutLine {
            visible: scroller.contentY > scroller.margin
        },
        CutLine {
            y: scroller.height - 1
            visible: scroller.contentHeight - scroller.contentY - scroller.height > scroller.margin
        },
        Rectangle {
            parent: scroller
            x: scroller.width - width
            y: scroller.visibleArea.yPosition * scroller.height
            width: Theme.px(4)
            height: scroller.visibleArea.heightRatio * scroller.height
            radius: width / 2
            visible: scroller.interactive
            color: Theme.quiet
        }
    ]
}
