pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// The winner, the score sheet and the ways on. The tabs stay within reach above it.
Rectangle {
    id: over

    required property Lobby lobby
    required property GameController game
    required property Scene scene
    required property bool focused
    readonly property bool festive: !scene.lostToMachine || lobby.newBest

    signal reviewWanted
    signal newMatchWanted

    // The keys and the pad stay on the felt, and reach the same through an action or the pause menu.
    component Way: Button {
        type: Theme.table
        padding: Theme.px(18)
        activeFocusOnTab: false
        focusOnTap: false
    }

    function scroll(step: int): void {
        sheet.scroll(step);
    }

    objectName: "matchOver"
    color: Theme.scrim
    Component.onCompleted: entrance.setOff([0], [1], 450 * Theme.tempo, 0)

    Glide {
        id: entrance

        paused: over.game.paused
        easing: Easing.OutBack
    }

    MouseArea {
        anchors.fill: parent
    }

    Loader {
        anchors.fill: parent
        clip: true
        active: over.festive
        sourceComponent: Confetti {
            paused: over.game.paused
        }
    }

    Fan {
        x: over.width / 2
        y: card.y - size * 1.75
        // Numerals cut off by the card would look like a fault.
        visible: over.festive && y > 0 && Theme.pips !== "numerals"
        size: Theme.px(52)
    }

    Rectangle {
        id: card

        anchors.centerIn: parent
        anchors.verticalCenterOffset: over.festive ? Math.min(Theme.px(40), (over.height - height) / 4) : 0
        scale: 0.85 + 0.15 * entrance.progress
        width: Math.min(Theme.safe.width - 2 * Theme.gap, Theme.table.px(Math.max(600, 320 + 50 * over.scene.handsPlayed)))
        height: column.height + Theme.px(40)
        radius: Theme.px(18)
        color: Theme.dialog
        border.color: over.festive ? Theme.gold : Theme.brass

        Column {
            id: column

            width: parent.width - Theme.px(40)
            anchors.centerIn: parent
            spacing: Theme.px(14)

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: over.scene.sentence
                color: over.festive ? Theme.gold : Theme.text
                font.pixelSize: Theme.table.heading
                font.weight: Font.Bold
                wrapMode: Text.Wrap
            }

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                visible: over.scene.coached
                text: over.scene.detail
                color: Theme.gold
                font.pixelSize: Theme.table.small
                wrapMode: Text.Wrap
            }

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                visible: !over.festive && !over.scene.coached
                text: qsTr("Was it the tiles, or the play? The review will tell you.")
                color: Theme.quiet
                font.pixelSize: Theme.table.small
                wrapMode: Text.Wrap
            }

            Label {
                objectName: "newBest"
                anchors.horizontalCenter: parent.horizontalCenter
                visible: over.lobby.newBest
                text: (over.scene.lostToMachine ? qsTr("★ Still, your best total yet: %1 ★") : qsTr("★ A new best: %1 ★")).arg(over.lobby.best)
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("A new best: %1").arg(over.lobby.best)
                Accessible.ignored: !visible
                color: Theme.gold
                font.pixelSize: Theme.table.large
                font.weight: Font.DemiBold
            }

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: over.lobby.assisted
                text: qsTr("Assisted, so it sets no best score")
                Accessible.role: Accessible.StaticText
                Accessible.name: text
                Accessible.ignored: !visible
                color: Theme.quiet
                font.pixelSize: Theme.table.small
            }

            ScoreSheet {
                id: sheet

                width: parent.width
                model: over.scene.sheet
                hands: over.scene.handsPlayed
            }

            ButtonRow {
                anchors.horizontalCenter: parent.horizontalCenter
                room: parent.width

                Way {
                    text: qsTr("Review")
                    onActivated: over.reviewWanted()
                }

                Way {
                    text: qsTr("New match")
                    onActivated: over.newMatchWanted()
                }

                Way {
                    objectName: "rematch"
                    text: qsTr("Rematch")
                    ringed: over.focused
                    onActivated: over.game.carryOn()
                }
            }
        }
    }
}
