pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

// What the host can do with one guest, or with somebody who asks to join.
Dialog {
    id: dialog

    required property string key
    required property string name
    required property bool knocking
    required property int seat
    required property string played
    required property bool absent
    // As they were when it opened, so that none changes under the pointer.
    property list<string> chairs
    property int former: -1

    signal removalWanted

    component Moving: ListEntry {
        required property string to

        visible: dialog.seat >= 0 && dialog.played !== to && (dialog.absent || to === "away")
        onActivated: {
            Hosting.move(dialog.key, to);
            dialog.dismissed();
        }
    }

    title: knocking ? qsTr("Where does %1 sit?").arg(name) : name
    cardWidth: Theme.type.px(520)
    spacing: Theme.px(6)
    Component.onCompleted: {
        former = Hosting.formerChair(key);
        chairs = seat < 0 ? Hosting.chairs : [];
    }

    Repeater {
        model: dialog.chairs.map((_, chair) => chair).sort((one, other) => (other === dialog.former) - (one === dialog.former) || one - other)

        ListEntry {
            required property int modelData
            readonly property string sitter: dialog.chairs[modelData]

            text: modelData === dialog.former ? qsTr("Their own chair") : sitter ? qsTr("Seat %1").arg(modelData + 1) : qsTr("A new chair")
            note: [sitter && qsTr("In place of: %1").arg(sitter), Hosting.dealsAnew(dialog.key, modelData) ? qsTr("Starts a new match") : ""].filter(Boolean).join(" · ")
            Component.onCompleted: {
                if (modelData === Hosting.likeliestChair(dialog.key))
                    dialog.firstFocus = this;
            }
            onActivated: {
                Hosting.seat(dialog.key, modelData);
                dialog.dismissed();
            }
        }
    }

    ListEntry {
        visible: dialog.knocking && Hosting.ownChair >= 0
        text: qsTr("This is my own phone")
        note: Hosting.dealsAnew(dialog.key, Math.max(0, Hosting.ownChair)) ? qsTr("Starts a new match") : ""
        onActivated: {
            Hosting.seatAsMyself(dialog.key);
            dialog.dismissed();
        }
    }

    Moving {
        to: "away"
        text: qsTr("Give the seat back")
    }

    Moving {
        to: "machine"
        text: qsTr("Lend the seat to a machine")
        note: qsTr("Until they ask for it back")
    }

    Moving {
        to: "here"
        text: qsTr("Take the seat to this screen")
        note: qsTr("Until they are back. Everybody is told")
    }

    ListEntry {
        text: dialog.knocking ? qsTr("Turn away") : qsTr("Remove")
        onActivated: {
            if (dialog.seat >= 0) {
                dialog.removalWanted();
                return;
            }
            Hosting.turnAway(dialog.key);
            dialog.dismissed();
        }
    }
}
