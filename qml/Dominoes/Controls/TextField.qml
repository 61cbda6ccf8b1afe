import QtQuick
import Dominoes.Theme

SettingRow {
    id: field

    required property string value
    property string placeholder
    property alias maximumLength: input.maximumLength

    signal edited(string value)

    function handle(action: string): bool {
        if (action === "confirm")
            Focus.step(input, true);
        return action === "confirm";
    }

    reserved: box.width
    activeFocusOnTab: false
    focusOnTap: false
    ringed: input.activeFocus
    Accessible.ignored: true
    onActivated: input.forceActiveFocus()
    Component.onCompleted: input.text = value

    Rectangle {
        id: box

        x: field.width - width - Theme.px(4)
        width: field.width * 0.55
        height: Theme.target
        anchors.verticalCenter: parent.verticalCenter
        radius: Theme.px(9)
        color: Theme.well
        border.color: Theme.outline

        TextInput {
            id: input

            anchors.fill: parent
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            verticalAlignment: TextInput.AlignVCenter
            clip: true
            activeFocusOnTab: true
            color: Theme.text
            selectionColor: Theme.text
            selectedTextColor: Theme.ink
            font.pixelSize: Theme.body
            Accessible.role: Accessible.EditableText
            Accessible.name: field.text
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
    }
}
