pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Theme

Column {
    id: page

    signal reported(string sentence)

    Component.onDestruction: Bindings.ask("")

    Connections {
        target: Bindings

        function onConflicted(key: string, owner: string): void {
            page.reported(qsTr("%1 is taken: %2. Press another key.").arg(key).arg(ActionTitles.of[owner]));
        }

        function onBound(action: string): void {
            page.reported(qsTr("%1 is now %2.").arg(ActionTitles.of[action]).arg(Bindings.names[action]));
        }
    }

    Repeater {
        model: ActionTitles.bindable

        KeyRow {
            required property string modelData

            text: ActionTitles.of[modelData]
            key: Bindings.asking === modelData ? qsTr("Press a key, or %1").arg(Theme.padNames.back ?? qsTr("Esc")) : Bindings.names[modelData]
            Accessible.role: Accessible.Button
            onActivated: {
                page.reported("");
                Bindings.ask(modelData);
            }
        }
    }
}
