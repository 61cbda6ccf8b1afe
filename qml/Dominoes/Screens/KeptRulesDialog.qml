pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property Setup setup

    signal forgettingWanted(string key, string name)

    title: qsTr("Rules that you have kept")

    Repeater {
        model: dialog.setup.kept

        SettingRow {
            id: row

            required property var modelData

            text: modelData.name
            note: modelData.note
            activeFocusOnTab: false
            focusOnTap: false
            Accessible.role: Accessible.StaticText

            control: [
                Button {
                    text: qsTr("Use")
                    note: row.note
                    Accessible.name: qsTr("Use %1").arg(row.text)
                    onActivated: {
                        dialog.setup.use(row.modelData.key);
                        dialog.dismissed();
                    }
                },
                Button {
                    text: qsTr("Forget")
                    Accessible.name: qsTr("Forget %1").arg(row.text)
                    onActivated: dialog.forgettingWanted(row.modelData.key, row.text)
                }
            ]
        }
    }
}
