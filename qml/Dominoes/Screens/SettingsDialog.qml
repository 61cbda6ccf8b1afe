pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property Preferences preferences

    component Switch: Toggle {
        required property string setting

        on: dialog.preferences.values[setting]
        onChosen: wanted => dialog.preferences.choose(setting, wanted)
    }

    component Pick: Choice {
        required property string setting

        value: dialog.preferences.values[setting]
        onChosen: wanted => dialog.preferences.choose(setting, wanted)
    }

    title: qsTr("Settings")
    pages: [qsTr("Game"), qsTr("Names")]

    Column {
        width: parent.width
        visible: dialog.page === 0
        spacing: dialog.spacing

        Pick {
            setting: "pace"
            text: qsTr("Pace")
            values: ["slow", "normal", "fast", "instant"]
            labels: [qsTr("Slow"), qsTr("Normal"), qsTr("Fast"), qsTr("Instant")]
        }

        Pick {
            setting: "sorting"
            text: qsTr("Sort the hand")
            values: ["number", "weight", "drawn"]
            labels: [qsTr("By number"), qsTr("By weight"), qsTr("As drawn")]
        }

        Switch {
            setting: "fullscreen"
            text: qsTr("Full screen")
        }

        Switch {
            setting: "unseen_counter"
            text: qsTr("Count unseen tiles")
            note: qsTr("For each number, the tiles still hidden from you")
        }

        Switch {
            setting: "draw_until_fit"
            text: qsTr("Draw until a tile fits")
            note: qsTr("One press does all the drawing")
        }

        Switch {
            setting: "skip_equal_ends"
            text: qsTr("Skip L or R on equal ends")
            note: qsTr("No question when both ends show the same number")
        }
    }

    Column {
        width: parent.width
        visible: dialog.page === 1
        spacing: dialog.spacing

        Repeater {
            model: 4

            TextField {
                required property int index

                text: qsTr("Player %1").arg(index + 1)
                note: index === 0 ? qsTr("Also against the machine") : ""
                placeholder: text
                maximumLength: dialog.preferences.longestName
                value: dialog.preferences.values.names[index]
                onEdited: name => dialog.preferences.rename(index, name)
            }
        }
    }
}
