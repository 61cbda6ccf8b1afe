pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    property string name

    signal pickerWanted

    title: qsTr("House rules")
    steady: true
    onNameChanged: status = ""

    Repeater {
        model: RuleSheet.options

        Choice {
            required property OptionRow entry

            text: entry.title
            note: entry.note
            longestNote: entry.longestNote
            marked: entry.differs
            available: labels.length > 1
            folded: labels.length > 3
            labels: entry.labels
            values: entry.labels.map((label, index) => index)
            value: entry.current
            onChosen: offer => {
                dialog.status = "";
                RuleSheet.choose(entry.key, offer);
            }
        }
    }

    TextField {
        id: nameField

        text: qsTr("Name")
        note: qsTr("To keep these rules for another day")
        value: dialog.name
        onEdited: typed => dialog.name = typed
        onPickerWanted: dialog.pickerWanted()
    }

    buttons: [
        Button {
            text: qsTr("Keep by name")
            onActivated: {
                dialog.status = RuleSheet.keep(dialog.name);
                if (dialog.name.trim() === "")
                    nameField.activated();
            }
        },
        Button {
            text: qsTr("Usual rules")
            onActivated: {
                RuleSheet.reset();
                dialog.status = qsTr("The game has its usual rules again.");
            }
        },
        Button {
            text: qsTr("Done")
            onActivated: dialog.dismissed()
        }
    ]
}
