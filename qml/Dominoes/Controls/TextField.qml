import QtQuick
import QtQuick.Templates as T
import Dominoes.Backend
import Dominoes.Theme

SettingRow {
    id: field

    required property string value
    property string placeholder
    property int longest: Preferences.longestName
    // The text as the focus found it.
    property string found

    signal edited(string value)
    signal pickerWanted

    function handle(action: string): bool {
        // With no keyboard in hand, it opens the letter picker.
        if (action === "confirm" && Theme.padInUse)
            pickerWanted();
        else if (action === "confirm")
            Focus.step(input, true);
        return action === "confirm";
    }

    activeFocusOnTab: false
    focusOnTap: false
    ringed: input.activeFocus
    Accessible.ignored: true
    onActivated: input.forceActiveFocus()
    // The stored value is tidied, so it must not replace what is being typed.
    onValueChanged: {
        if (!input.activeFocus)
            found = input.text = value;
    }
    Component.onCompleted: found = input.text = value

    control: [
        T.TextField {
            id: input

            implicitWidth: Math.min(Theme.type.px(270), field.availableWidth - picker.width - Theme.gap)
            implicitHeight: Theme.type.row
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            verticalAlignment: TextInput.AlignVCenter
            maximumLength: field.longest
            color: Theme.text
            selectionColor: Theme.text
            selectedTextColor: Theme.ink
            font.pixelSize: Theme.type.body
            Accessible.name: field.text
            Accessible.editable: true
            // Qt gives Orca no run of attributes for the text, and Orca then reads none of it.
            Accessible.description: [Qt.platform.os === "linux" ? field.found : "", field.note].filter(Boolean).join(". ")
            Accessible.ignored: !visible
            onActiveFocusChanged: {
                field.found = text;
                activeFocus ? selectAll() : deselect();
            }
            onTextEdited: field.edited(text)

            background: Rectangle {
                radius: Theme.px(9)
                color: Theme.well
                border.color: Theme.outline

                Label {
                    x: Theme.gap
                    height: parent.height
                    visible: input.displayText === ""
                    text: field.placeholder
                    color: Theme.quiet
                    font.italic: true
                }
            }
        },
        Button {
            id: picker

            air: Theme.gap
            text: qsTr("ABC")
            activeFocusOnTab: false
            focusOnTap: false
            Accessible.name: qsTr("Pick letters for %1").arg(field.text)
            onActivated: {
                input.forceActiveFocus();
                field.pickerWanted();
            }
        }
    ]
}
