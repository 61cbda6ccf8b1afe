import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Pieces
import Dominoes.Theme

// A person's name and emblem. With no key, a newcomer's.
Dialog {
    id: dialog

    property string key
    property string name
    property string emblem: People.freeEmblem
    property bool removable: false

    signal pickerWanted
    signal removalWanted

    function enter(): void {
        field.activated();
    }

    title: key ? qsTr("Name and emblem") : qsTr("New person")
    cardWidth: Theme.type.px(560)
    onNameChanged: status = ""

    Choice {
        text: qsTr("Emblem")
        leftPadding: face.width + 2 * Theme.gap
        folded: true
        values: People.emblems
        labels: People.emblemNames
        value: dialog.emblem
        onChosen: emblem => dialog.emblem = emblem

        Portrait {
            id: face

            x: Theme.gap
            y: Theme.px(2)
            width: 2 * Theme.px(24)
            who: dialog.emblem
            initial: Array.from(dialog.name.trim())[0] ?? ""
            side: 0
        }
    }

    TextField {
        id: field

        text: qsTr("Name")
        value: dialog.name
        onEdited: typed => dialog.name = typed
        onPickerWanted: dialog.pickerWanted()
    }

    buttons: [
        Button {
            text: qsTr("Done")
            onActivated: {
                const fault = People.keep(dialog.key, dialog.name, dialog.emblem);
                if (fault) {
                    dialog.status = fault;
                    field.activated();
                } else {
                    dialog.dismissed();
                }
            }
        },
        Button {
            visible: dialog.removable
            text: qsTr("Remove")
            onActivated: dialog.removalWanted()
        }
    ]
}
