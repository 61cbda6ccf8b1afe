pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common

Wing {
    id: menus

    front: LadderDialog {
        onRivalPicked: level => menus.play(() => Ladder.challenge(level))
    }
}
