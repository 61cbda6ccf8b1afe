pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    signal forgettingWanted(string key, string name)

    title: qsTr("Rules that you have kept")

    Repeater {
        model: RuleSheet.kept

        SettingRow {
            id: row

            required property EntryRow entry

            text: entry.text
            note: entry.note
            activeFocusOnTab: false
            focusOnTap: false
            Accessible.role: Accessible.StaticText

            control: [
                Button {
                    text: qsTr("Use")
                    note: row.note
                    Accessible.name: qsTr("Use %1").arg(row.text)
                    onActivated: {
                        RuleSheet.use(row.entry.key);
                        dialog.dismissed();
                    }
                },
                Button {
                    text: qsTr("Forget")
                    Accessible.name: qsTr("Forget %1").arg(row.text)
                    onActivated: dialog.forgettingWanted(row.entry.key, row.text)
                }
            ]
        }
    }
}
