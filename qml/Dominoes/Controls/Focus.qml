pragma Singleton

import QtQuick

QtObject {
    function step(from: Item, forwards: bool): void {
        from.nextItemInFocusChain(forwards).forceActiveFocus();
    }

    function isWithin(item: Item, ancestor: Item): bool {
        let inner = item;
        while (inner && inner !== ancestor)
            inner = inner.parent;
        return inner !== null;
    }
}
