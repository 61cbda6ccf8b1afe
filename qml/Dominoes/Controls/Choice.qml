import QtQuick
import Dominoes.Theme

SettingRow {
    id: choice

    required property list<string> values
    required property list<string> labels
    required property string value
    readonly property int current: values.indexOf(value)

    signal chosen(string value)

    function handle(action: string): bool {
        const step = ({
                left: -1,
                right: 1,
                confirm: 1
            })[action];
        if (step)
            chosen(values[(current + step + values.length) % values.length]);
        return step !== undefined;
    }

    reserved: segments.width
    Accessible.role: Accessible.ComboBox
    Accessible.name: qsTr("%1: %2").arg(text).arg(labels[current])

    Segments {
        id: segments

        x: choice.width - width - Theme.px(6)
        anchors.verticalCenter: parent.verticalCenter
        labels: choice.labels
        current: choice.current
        onPicked: index => {
            choice.forceActiveFocus();
            choice.chosen(choice.values[index]);
        }
    }
}
