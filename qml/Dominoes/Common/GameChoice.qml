import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Choice {
    text: qsTr("Game")
    note: Rulebook.lines[current]
    // Or the games would move under the pointer as the note changes length.
    noteUnder: true
    folded: true
    values: Rulebook.games
    labels: Rulebook.names
}
