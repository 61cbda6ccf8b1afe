pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// Asks for a record or a folder: in the system's own dialog, unless a pad is in use.
Item {
    id: picker

    required property DialogStack stack
    required property Browser browser
    required property bool padInUse
    property bool forFolder: false

    signal picked(url place)

    function open(): void {
        if (padInUse) {
            stack.open(fileMenu, {});
            return;
        }
        // By its address, so that Qt's dialogs are loaded only when one is wanted.
        system.setSource(forFolder ? "System/FolderChooser.qml" : "System/RecordChooser.qml", {
            currentFolder: browser.url
        });
    }

    Loader {
        id: system

        objectName: "systemDialog"
    }

    Connections {
        target: system.item

        function onPicked(place: url): void {
            picker.picked(place);
        }
    }

    Component {
        id: fileMenu

        FileMenu {
            browser: picker.browser
            forFolder: picker.forFolder
            onPicked: place => picker.picked(place)
        }
    }
}
