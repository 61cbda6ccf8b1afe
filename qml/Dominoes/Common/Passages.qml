pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Repeater {
    id: passages

    property int textSize: Theme.type.body

    Passage {
        id: passage

        required property PassageRow entry

        heading: entry.heading
        spokenHeading: entry.spokenHeading || heading
        text: entry.text
        font.pixelSize: passages.textSize

        TilePicture {
            visible: pieces.length > 0
            pieces: passage.entry.pieces
        }
    }
}
