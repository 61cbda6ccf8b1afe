import QtQuick
import Dominoes.Theme

SettingRow {
    id: field

    required property string value
    property string placeholder
    // With no keyboard in hand, the action opens the letter picker.
    property bool padInUse: false
    property alias maximumLength: input.maximumLength

    signal edited(string value)
    signal pickerWanted

    function handle(action: string): bool {
        if (action === "confirm" && padInUse)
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
            input.text = value;
    }
    Component.onCompleted: input.text = value

    control: [
        Rectangle {
            width: Math.min(Theme.type.px(270), field.inner - picker.width - Theme.gap)
            height: Theme.type.row
            radius: Theme.px(9)
            color: Theme.well
            border.color: Theme.outline

            TextInput {
                id: input

                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.gap
                verticalAlignment: TextInput.AlignVCenter
                clip: true
                activeFocusOnTab: true
                color: Theme.text
                selectionColor: Theme.text
                selectedTextColor: Theme.ink
                font.pixelSize: Theme.type.body
                Accessible.role: Accessible.EditableText
                Accessible.name: field.text
                Accessible.description: field.note
                Accessible.ignored: !visible
                onActiveFocusChanged: activeFocus ? selectAll() : deselect()
                onTextEdited: field.edited(text)
            }

            Label {
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                visible: input.displayText === ""
                text: field.placeholder
                color: Theme.quiet
                font.italic: true
            }
        },
        Button {
            id: picker

            padding: Theme.gap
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
