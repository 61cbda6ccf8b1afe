import QtQuick

SettingRow {
    id: choice

    required property var values
    required property list<string> labels
    required property var value
    // Shows one option at a time, however much room there is.
    property bool folded: false
    readonly property int current: Math.max(0, values.indexOf(value))

    signal chosen(var value)

    function handle(action: string): bool {
        const wanted = ({
                left: Math.max(0, current - 1),
                right: Math.min(values.length - 1, current + 1),
                confirm: (current + 1) % values.length
            })[action];
        if (wanted !== undefined)
            chosen(values[wanted]);
        return wanted !== undefined;
    }

    Accessible.role: Accessible.ComboBox
    Accessible.name: qsTr("%1: %2, %3 of %4").arg(text).arg(labels[current]).arg(current + 1).arg(labels.length)
    Accessible.onPressAction: handle("confirm")

    control: Segments {
        room: choice.folded ? 0 : choice.availableWidth
        locked: !choice.available
        labels: choice.labels
        current: choice.current
        onPicked: index => {
            choice.forceActiveFocus();
            choice.chosen(choice.values[index]);
        }
    }
}
