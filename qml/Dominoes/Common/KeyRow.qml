import QtQuick
import Dominoes.Controls

// What an action is, and the key or button for it.
SettingRow {
    id: row

    required property string key

    Accessible.role: Accessible.StaticText
    Accessible.name: `${text}: ${key}`

    control: KeyCap {
        text: row.key
    }
}
