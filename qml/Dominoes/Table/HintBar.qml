pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// What can be done now, on the device used last. The least needed hints give way in a narrow window.
Rectangle {
    id: bar

    required property Scene scene
    required property string device
    required property bool inTopBar

    readonly property string space: qsTr("Space")
    readonly property string verb: scene.stuck === "pass" ? qsTr("pass") : qsTr("draw")
    readonly property string situation: inTopBar ? "bar" : scene.pointingAt === "end" ? "end" : scene.stuck ? "stuck" : scene.phase
    readonly property var keys: ({
            bar: [["← →", qsTr("move")], [space, qsTr("choose")], ["↓", qsTr("back to the table")]],
            turn: [["← →", qsTr("pick a tile")], [space, qsTr("lay it")]],
            end: [["← →", qsTr("pick an end")], [space, qsTr("lay it")], [qsTr("Esc"), qsTr("back")]],
            stuck: scene.pointingAt === "boneyard" ? [[qsTr("%1 or %2").arg(space).arg("Z"), verb]] : [["Z", verb]],
            covered: [[space, qsTr("look")]],
            result: [[space, qsTr("continue")]],
            finished: [[space, qsTr("rematch")]]
        })
    readonly property var taps: ({
            turn: qsTr("Tap a raised tile, or drag it to an end"),
            end: qsTr("Tap L or R, or the felt to go back"),
            stuck: scene.stuck === "pass" ? qsTr("Tap the boneyard to pass") : qsTr("Tap the boneyard to draw"),
            covered: qsTr("Tap the cover to look"),
            result: qsTr("Tap Continue to go on"),
            finished: qsTr("Tap Rematch, or choose another tab")
        })
    readonly property var always: [["P", qsTr("pause")], ["M", qsTr("next tab")], ["F1", qsTr("help")]]
    readonly property var hints: {
        if (device === "pointer")
            return [["", taps[situation] ?? qsTr("Tap to hurry")]];
        const now = keys[situation] ?? [[space, qsTr("hurry")]];
        return [...now, ...always].slice(0, Math.max(now.length, Math.floor(width / Theme.px(150))));
    }

    color: Theme.bar

    Row {
        anchors.centerIn: parent
        spacing: Theme.px(20)

        Repeater {
            model: bar.hints.length

            Row {
                id: hint

                required property int index
                readonly property var words: bar.hints[index] ?? ["", ""]

                spacing: Theme.px(7)

                KeyCap {
                    visible: text !== ""
                    text: hint.words[0]
                }

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    text: hint.words[1]
                    color: Theme.quiet
                    font.pixelSize: Theme.small
                }
            }
        }
    }
}
