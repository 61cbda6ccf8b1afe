pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// Naming, changing and removing a person.
Item {
    id: menus

    required property DialogStack stack
    readonly property PersonDialog shown: stack.find(person) as PersonDialog

    function add(): void {
        stack.open(person, {});
    }

    function change(entry: PersonRow): void {
        stack.open(person, {
            key: entry.key,
            name: entry.name,
            emblem: entry.emblem,
            removable: entry.removable
        });
    }

    Component {
        id: person

        PersonDialog {
            onPickerWanted: menus.stack.open(letterPicker, {
                name
            })
            onRemovalWanted: menus.stack.open(removal, {})
        }
    }

    Component {
        id: letterPicker

        LetterPicker {
            owner: qsTr("Name")
            onEdited: spelt => menus.shown.name = spelt
        }
    }

    Component {
        id: removal

        Question {
            title: qsTr("Remove this person?")
            text: qsTr("They will no longer be offered a chair. Their matches stay in History.")
            agree: qsTr("Remove them")
            refuse: qsTr("Keep them")
            onAnswered: agreed => {
                if (agreed && menus.shown) {
                    People.remove(menus.shown.key);
                    menus.stack.close(menus.shown);
                }
            }
        }
    }
}
