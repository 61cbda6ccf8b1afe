import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Dialog {
    id: dialog

    required property Report report

    title: qsTr("Something not working?")
    firstFocus: copy

    Passage {
        text: qsTr("Copy or save this report, and give it to whoever you got the game from, with a few words on what went wrong. Nothing is sent anywhere.")
    }

    Passage {
        heading: qsTr("Version, system and log")
        text: dialog.report.summary()
        font.pixelSize: Theme.type.small
    }

    // The record is copied and saved, but a glance at the screen should not show the other hands.
    Passage {
        id: record

        readonly property string whole: dialog.report.record()
        property bool shown: false

        heading: qsTr("Match record")
        text: !whole ? qsTr("No match has been started.") : shown ? whole : qsTr("It is part of the report, and lists every tile, hidden ones too.")
        font.pixelSize: Theme.type.small
    }

    buttons: [
        Button {
            id: copy

            text: qsTr("Copy")
            onActivated: dialog.status = dialog.report.copy()
        },
        Button {
            text: qsTr("Save")
            onActivated: dialog.status = dialog.report.save()
        },
        Button {
            visible: record.whole !== ""
            text: record.shown ? qsTr("Hide record") : qsTr("Show record")
            onActivated: {
                record.shown = !record.shown;
                record.forceActiveFocus();
            }
        }
    ]
}
