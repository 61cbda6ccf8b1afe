pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Theme

// Who sits in one chair. Picking somebody who is at the table already swaps the two.
Dialog {
    id: dialog

    required property int chair
    readonly property string sitter: Setup.seated[chair] ?? ""
    readonly property string level: Setup.levels[chair] ?? ""

    signal newcomerWanted

    component Heading: Label {
        topPadding: Theme.px(6)
        leftPadding: Theme.px(4)
        color: Theme.gold
        font.weight: Font.DemiBold
    }

    component Candidate: FaceCard {
        id: candidate

        required property string key
        property string usually
        readonly property bool elsewhere: !chosen && Setup.seated.includes(key)

        width: (parent as FaceGrid).cell
        chosen: key === dialog.sitter
        note: elsewhere ? qsTr("swap chairs") : usually
        Accessible.selectable: true
        Accessible.selected: chosen
        Component.onCompleted: {
            if (chosen)
                dialog.firstFocus = candidate;
        }
    }

    title: qsTr("Who sits here?")
    cardWidth: Theme.type.px(760)
    steady: true
    spatial: true

    Connections {
        target: People

        function onAdded(key: string): void {
            Setup.seatPerson(dialog.chair, key);
            dialog.dismissed();
        }
    }

    Heading {
        text: qsTr("People")
    }

    FaceGrid {
        Repeater {
            model: People.rows

            Candidate {
                required property PersonRow entry

                key: entry.key
                text: entry.shown
                who: entry.emblem
                initial: entry.initial
                onActivated: {
                    Setup.seatPerson(dialog.chair, key);
                    dialog.dismissed();
                }
            }
        }

        Repeater {
            model: Hosting.guests

            Candidate {
                required property GuestRow entry

                visible: !entry.knocking
                key: entry.key
                text: entry.name
                usually: qsTr("a guest")
                initial: Array.from(entry.name)[0]
                onActivated: {
                    Setup.seatPerson(dialog.chair, key);
                    dialog.dismissed();
                }
            }
        }

        Candidate {
            key: "+"
            text: qsTr("New person")
            initial: "+"
            onActivated: dialog.newcomerWanted()
        }
    }

    Heading {
        text: qsTr("Machines")
    }

    FaceGrid {
        Repeater {
            model: Setup.animals

            Candidate {
                required property AnimalRow entry

                key: entry.key
                text: entry.name
                usually: (chosen && Levels.labels[Levels.values.indexOf(dialog.level)]?.toLowerCase()) || entry.level
                who: entry.key
                onActivated: {
                    if (Setup.seatAnimal(dialog.chair, key))
                        dialog.dismissed();
                    else
                        dialog.status = qsTr("At least one seat is for a person.");
                }
            }
        }
    }

    Choice {
        visible: dialog.level !== ""
        text: qsTr("Level")
        note: Levels.notes[value] ?? ""
        longestNote: Levels.notes.expert
        values: Levels.values
        labels: Levels.labels
        value: dialog.level
        onChosen: level => Setup.chooseLevel(dialog.chair, level)
    }

    buttons: Button {
        text: qsTr("Done")
        onActivated: dialog.dismissed()
    }
}
