pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The game, who sits where, and the way to the house rules. Nothing changes until the match starts.
Dialog {
    id: dialog

    required property Setup setup
    required property Rulebook rulebook

    signal houseRulesWanted
    signal keptRulesWanted

    title: qsTr("Start a new match?")
    spokenText: setup.warning
    cardWidth: Theme.type.px(720)
    firstFocus: keep
    status: setup.warning

    GameChoice {
        games: dialog.rulebook.games
        value: dialog.setup.game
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

            text: dialog.setup.teams ? qsTr("Seat %1, with %2").arg(index + 1).arg((index + 2) % 4 + 1) : qsTr("Seat %1").arg(index + 1)
            note: refused ? qsTr("At least one seat is for a person.") : value === "" ? "" : dialog.setup.levels.length === 2 ? Levels.notes[value] : qsTr("A machine")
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
            id: keep

            text: qsTr("Keep this match")
            onActivated: dialog.dismissed()
        },
        Button {
            text: qsTr("New match")
            note: dialog.setup.warning
            onActivated: dialog.setup.start()
        }
    ]
}
