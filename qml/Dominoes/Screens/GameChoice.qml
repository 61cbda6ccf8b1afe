import QtQuick
import Dominoes.Controls

Choice {
    required property var games

    text: qsTr("Game")
    note: games[current].line
    values: games.map(game => game.key)
    labels: games.map(game => game.name)
}
