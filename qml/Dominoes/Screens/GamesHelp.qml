pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// A page for each game, and under the one being played, the rules in force.
Column {
    id: help

    required property Rulebook rulebook
    property string game: rulebook.game

    GameChoice {
        id: choice

        games: help.rulebook.games
        value: help.game
        onChosen: wanted => help.game = wanted
    }

    Repeater {
        model: choice.games[choice.current].page

        Passage {
            id: passage

            required property var modelData

            heading: modelData.heading
            text: modelData.text

            TilePicture {
                visible: pieces.length > 0
                pieces: passage.modelData.pieces
            }
        }
    }

    Passage {
        visible: help.game === help.rulebook.game
        heading: qsTr("The match on the table")
        text: help.rulebook.inForce.join("\n")
    }
}
