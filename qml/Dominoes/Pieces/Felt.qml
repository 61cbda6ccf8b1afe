import QtQuick
import Dominoes.Theme

// Cloth under a lamp.
Item {
    id: felt

    // It is cut a little large, so that resizing the window seldom needs a new one.
    function cut(length: real): int {
        return 32 * Math.max(1, Math.ceil(length / 32));
    }

    Painted {
        x: 0
        y: 0
        width: felt.cut(felt.width)
        height: felt.cut(felt.height)
        smooth: false
        source: by("cloth", {
            width,
            height,
            middle: `${Theme.cloth.middle}`,
            edge: `${Theme.cloth.edge}`,
            grained: Theme.cloth.name !== "contrast"
        })
    }
}
