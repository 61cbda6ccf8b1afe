pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Theme

Column {
    id: page

    required property Bindings bindings

    signal reported(string sentence)

    Component.onDestruction: bindings.ask("")

    Connections {
        target: page.bindings

        function onConflicted(key: string, owner: string): void {
            page.reported(qsTr("%1 is taken: %2. Press another key.").arg(key).arg(ActionTitles.of[owner]));
        }

        function onBound(action: string): void {
            page.reported(qsTr("%1 is now %2.").arg(ActionTitles.of[action]).arg(page.bindings.names[action]));
        }
    }

    Repeater {
        model: ActionTitles.bindable

        KeyRow {
            required property string modelData

            text: ActionTitles.of[modelData]
            key: page.bindings.asking === modelData ? qsTr("Press a key, or %1").arg(Theme.padNames.back ?? qsTr("Esc")) : page.bindings.names[modelData]
            Accessible.role: Accessible.Button
            onActivated: {
                page.reported("");
                page.bindings.ask(modelData);
            }
        }
    }
}
