import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Choice {
    text: qsTr("Game")
    note: Rulebook.lines[current]
    values: Rulebook.games
    labels: Rulebook.names
}
