pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls

// The game, who sits where, and the way to the house rules. Nothing changes until the match starts.
Dialog {
    id: dialog

    signal houseRulesWanted
    signal keptRulesWanted

    title: qsTr("Start a new match?")
    spokenText: Setup.warning
    // With the match on the table over, there is nothing to go back to.
    firstFocus: Controller.scene.matchWon ? gameChoice : cancel
    status: Setup.warning

    GameChoice {
        id: gameChoice

        value: Setup.game
        note: qsTr("%1 First to %2.").arg(Rulebook.lines[current]).arg(Setup.target)
        onChosen: game => Setup.chooseGame(game)
    }

    Choice {
        text: qsTr("Players")
        available: values.length > 1
        values: Setup.seatCounts
        labels: values.map(String)
        value: Setup.levels.length
        onChosen: seats => Setup.chooseSeats(seats)
    }

    Repeater {
        model: Setup.levels.length

        Choice {
            required property int index
            // Set for as long as the last thing asked of this seat was refused.
            property bool refused: false
            readonly property string sitter: value === "" ? "" : Setup.levels.length === 2 ? qsTr("A machine. %1").arg(Levels.notes[value]) : qsTr("A machine.")
            readonly property string partner: Setup.teams ? qsTr("Partner of seat %1.").arg((index + 2) % 4 + 1) : ""

            text: qsTr("Seat %1").arg(index + 1)
            note: refused ? qsTr("At least one seat is for a person.") : `${sitter} ${partner}`.trim()
            values: ["", ...Levels.values]
            labels: [qsTr("Person"), ...Levels.labels]
            value: Setup.levels[index] ?? ""
            onActiveFocusChanged: refused = false
            onChosen: level => {
                refused = !Setup.chooseLevel(index, level);
                if (refused)
                    dialog.said(note);
            }
        }
    }

    ListEntry {
        text: qsTr("House rules…")
        note: Setup.houseRules ? qsTr("%1 It sets no best score.").arg(Setup.houseRules) : qsTr("None. Change the target, the drawing, the scoring and more.")
        onActivated: dialog.houseRulesWanted()
    }

    ListEntry {
        visible: Setup.keptNames !== ""
        text: qsTr("Rules that you have kept…")
        note: Setup.keptNames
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
            note: Setup.warning
            onActivated: Setup.start()
        }
    ]
}
