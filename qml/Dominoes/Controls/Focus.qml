pragma Singleton

import QtQuick

QtObject {
    function step(from: Item, forwards: bool): void {
        from.nextItemInFocusChain(forwards).forceActiveFocus();
    }

    // To the nearest stop in `area` that lies that way on screen. False if there is none.
    function towards(from: Item, way: string, area: Item): bool {
        const sideways = way === "left" || way === "right", sign = way === "right" || way === "down" ? 1 : -1;
        const extent = item => {
            const box = item.mapToItem(null, 0, 0, item.width, item.height);
            return sideways ? [box.left, box.right, box.top, box.bottom] : [box.top, box.bottom, box.left, box.right];
        };
        const [start, end, low, high] = extent(from);
        let best = null, least = Infinity;
        for (let item = from.nextItemInFocusChain(true), steps = 0; item !== from && steps < 200; item = item.nextItemInFocusChain(true), steps++) {
            const [itsStart, itsEnd, itsLow, itsHigh] = extent(item);
            const gap = sign > 0 ? itsStart - end : start - itsEnd;
            const aside = Math.max(0, itsLow - high, low - itsHigh);
            const distance = gap + 5 * aside + 0.05 * Math.abs(itsLow - low);
            // Chairs round a table overlap a little.
            const beyond = gap > -0.1 * Math.min(end - start, itsEnd - itsStart);
            if (beyond && isWithin(item, area) && distance < least && !(sideways && aside > Math.min(from.height, item.height)))
                [best, least] = [item, distance];
        }
        best?.forceActiveFocus();
        return best !== null;
    }

    function isWithin(item: Item, ancestor: Item): bool {
        let inner = item;
        while (inner && inner !== ancestor)
            inner = inner.parent;
        return inner !== null;
    }
}
