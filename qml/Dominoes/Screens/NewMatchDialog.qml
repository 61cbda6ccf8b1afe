pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// The game, who sits where, and the way to the house rules. Nothing changes until the match starts.
Dialog {
    id: dialog

    required property Setup setup
    required property Rulebook rulebook
    // The match on the table is over, so there is nothing to go back to.
    required property bool finished

    signal houseRulesWanted
    signal keptRulesWanted

    title: qsTr("Start a new match?")
    spokenText: setup.warning
    firstFocus: finished ? gameChoice : cancel
    status: setup.warning

    GameChoice {
        id: gameChoice

        games: dialog.rulebook.games
        value: dialog.setup.game
        note: qsTr("%1 First to %2.").arg(games[current].line).arg(dialog.setup.target)
        onChosen: game => dialog.setup.chooseGame(game)
    }

    Choice {
        text: qsTr("Players")
        available: values.length > 1
        values: dialog.setup.seatCounts
        labels: values.map(String)
        value: dialog.setup.levels.length
        onChosen: seats => dialog.setup.chooseSeats(seats)
    }

    Repeater {
        model: dialog.setup.levels.length

        Choice {
            required property int index
            // Set for as long as the last thing asked of this seat was refused.
            property bool refused: false
            readonly property string sitter: value === "" ? "" : dialog.setup.levels.length === 2 ? qsTr("A machine. %1").arg(Levels.notes[value]) : qsTr("A machine.")
            readonly property string partner: dialog.setup.teams ? qsTr("Partner of seat %1.").arg((index + 2) % 4 + 1) : ""

            text: qsTr("Seat %1").arg(index + 1)
            note: refused ? qsTr("At least one seat is for a person.") : `${sitter} ${partner}`.trim()
            values: ["", ...Levels.values]
            labels: [qsTr("Person"), ...Levels.labels]
            value: dialog.setup.levels[index] ?? ""
            onActiveFocusChanged: refused = false
            onChosen: level => {
                refused = !dialog.setup.chooseLevel(index, level);
                if (refused)
                    dialog.said(note);
            }
        }
    }

    ListEntry {
        text: qsTr("House rules…")
        note: dialog.setup.houseRules ? qsTr("%1 It sets no best score.").arg(dialog.setup.houseRules) : qsTr("None. Change the target, the drawing, the scoring and more.")
        onActivated: dialog.houseRulesWanted()
    }

    ListEntry {
        visible: dialog.setup.kept.length > 0
        text: qsTr("Rules that you have kept…")
        note: dialog.setup.kept.map(rules => rules.name).join(", ")
        onActivated: dialog.keptRulesWanted()
    }

    buttons: [
        Button {
            id: cancel

            text: qsTr("Cancel")
            onActivated: dialog.dismissed()
        },
        Button {
            text: qsTr("New match")
            note: dialog.setup.warning
            onActivated: dialog.setup.start()
        }
    ]
}
