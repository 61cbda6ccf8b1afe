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

    reserved: track.width + word.width + Theme.gap
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    onActivated: chosen(!on)

    Label {
        id: word

        width: Theme.px(34)
        anchors.right: track.left
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        horizontalAlignment: Text.AlignRight
        text: toggle.on ? qsTr("On") : qsTr("Off")
        color: Theme.quiet
        font.pixelSize: Theme.small
    }

    Rectangle {
        id: track

        x: toggle.width - width - Theme.gap
        width: Theme.px(52)
        height: Theme.px(30)
        anchors.verticalCenter: parent.verticalCenter
        radius: height / 2
        color: toggle.on ? Theme.text : Theme.well
        border.color: Theme.outline

        Rectangle {
            x: toggle.on ? parent.width - width - y : y
            y: Theme.px(4)
            width: parent.height - 2 * y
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
}
