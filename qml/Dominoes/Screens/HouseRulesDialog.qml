pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property Setup setup
    required property int longestName
    required property bool padInUse
    property string name

    signal pickerWanted

    title: qsTr("House rules")
    onNameChanged: status = ""

    Repeater {
        model: dialog.setup.options

        Choice {
            required property var entry

            text: entry.title
            note: entry.note
            available: labels.length > 1
            folded: entry.folded
            labels: entry.labels
            values: entry.labels.map((label, index) => index)
            value: entry.current
            onChosen: offer => {
                dialog.status = "";
                dialog.setup.chooseOption(entry.key, offer);
            }
        }
    }

    TextField {
        id: nameField

        text: qsTr("Name")
        note: qsTr("To keep these rules for another day")
        maximumLength: dialog.longestName
        value: dialog.name
        padInUse: dialog.padInUse
        onEdited: typed => dialog.name = typed
        onPickerWanted: dialog.pickerWanted()
    }

    buttons: [
        Button {
            text: qsTr("Keep by name")
            onActivated: {
                dialog.status = dialog.setup.keep(dialog.name);
                if (dialog.name.trim() === "")
                    nameField.activated();
            }
        },
        Button {
            text: qsTr("Usual rules")
            onActivated: {
                dialog.setup.resetRules();
                dialog.status = qsTr("The game has its usual rules again.");
            }
        },
        Button {
            text: qsTr("Done")
            onActivated: dialog.dismissed()
        }
    ]
}
