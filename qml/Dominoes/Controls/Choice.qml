import QtQuick
import Dominoes.Backend

SettingRow {
    id: choice

    required property var values
    required property list<string> labels
    required property var value
    // Shows one option at a time, however much room there is.
    property bool folded: false
    readonly property int current: Math.max(0, values.indexOf(value))
    readonly property string place: qsTr("%1, %2 of %3").arg(labels[current]).arg(current + 1).arg(labels.length)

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
    Accessible.name: `${text}: ${place}`
    Accessible.onPressAction: handle("confirm")
    // No reader speaks a change of name by itself.
    onPlaceChanged: {
        if (activeFocus)
            Voice.mention(place);
    }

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
