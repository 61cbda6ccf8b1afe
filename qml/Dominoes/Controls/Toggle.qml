import QtQuick
import Dominoes.Theme

SettingRow {
    id: toggle

    required property bool on

    signal chosen(bool on)

    function handle(action: string): bool {
        const wanted = ({
                left: false,
                right: true,
                confirm: !on
            })[action];
        if (wanted !== undefined)
            chosen(wanted);
        return wanted !== undefined;
    }

    checkable: true
    checked: on
    onActivated: chosen(!on)

    control: [
        Label {
            width: Theme.type.px(34)
            height: track.height
            horizontalAlignment: Text.AlignRight
            text: toggle.on ? qsTr("On") : qsTr("Off")
            color: Theme.quiet
            font.pixelSize: Theme.type.small
        },
        Rectangle {
            id: track

            width: height * 1.75
            height: Theme.type.row - Theme.px(14)
            radius: height / 2
            color: toggle.on ? Theme.text : Theme.well
            border.color: Theme.outline

            Rectangle {
                x: toggle.on ? track.width - width - y : y
                y: Theme.px(4)
                width: track.height - 2 * y
                height: width
                radius: width / 2
                color: toggle.on ? Theme.feltMiddle : Theme.quiet

                Behavior on x {
                    NumberAnimation {
                        duration: Theme.brief
                    }
                }
            }
        }
    ]
}
