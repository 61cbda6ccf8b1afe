pragma Singleton

import QtQuick

QtObject {
    readonly property list<string> values: ["easy", "casual", "normal", "strong", "hard", "expert"]
    readonly property list<string> labels: [qsTr("Easy"), qsTr("Casual"), qsTr("Normal"), qsTr("Strong"), qsTr("Hard"), qsTr("Expert")]
    readonly property var notes: ({
            easy: qsTr("Plays like a beginner."),
            casual: qsTr("Knows the tips, but often forgets them."),
            normal: qsTr("Plays soundly, but does not look ahead."),
            strong: qsTr("Plays soundly, and often looks ahead."),
            hard: qsTr("Remembers what you lack, and looks ahead."),
            expert: qsTr("Looks ahead, reads your choices, and plays for the match.")
        })
}
