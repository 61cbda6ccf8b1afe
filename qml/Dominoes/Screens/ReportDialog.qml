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
        text: qsTr("Copy or save this report, and pass it on with a few words on what went wrong. Nothing is sent anywhere.")
    }

    Passage {
        heading: qsTr("Version, system and log")
        text: dialog.report.summary()
        font.pixelSize: Theme.small
    }

    // The record is copied and saved, but a glance at the screen should not show the other hands.
    Passage {
        id: record

        readonly property string whole: dialog.report.record()
        property bool shown: false

        heading: qsTr("Match record")
        text: !whole ? qsTr("No match has been started.") : shown ? whole : qsTr("It is part of the report, and lists every tile, hidden ones too. Tap here or press Space to show it.")
        font.pixelSize: Theme.small
        onActivated: shown = !shown
    }

    buttons: [
        Button {
            id: copy

            text: qsTr("Copy")
            primary: true
            onActivated: dialog.status = dialog.report.copy()
        },
        Button {
            text: qsTr("Save to a file")
            onActivated: dialog.status = dialog.report.save()
        }
    ]
}
