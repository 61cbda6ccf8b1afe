pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Controls
import Dominoes.Theme

// Asks for a record or a folder: in the system's own dialog, unless a pad is in use.
Item {
    id: picker

    required property DialogStack stack
    // The name to offer for a folder to make. With none, a record is wanted.
    property string newFolder

    signal picked(url place)

    function open(): void {
        if (Theme.padInUse) {
            stack.open(fileMenu, {});
            return;
        }
        // By its address, so that Qt's dialogs are loaded only when one is wanted.
        system.setSource("SystemDialog.qml", {
            newFolder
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
            newFolder: picker.newFolder
            onPicked: place => picker.picked(place)
        }
    }
}
