pragma Singleton

import QtQuick

QtObject {
    readonly property list<string> values: ["easy", "normal", "hard", "expert"]
    readonly property list<string> labels: [qsTr("Easy"), qsTr("Normal"), qsTr("Hard"), qsTr("Expert")]
    readonly property var notes: ({
            easy: qsTr("Plays like a beginner."),
            normal: qsTr("Plays soundly, but does not look ahead."),
            hard: qsTr("Remembers what you lack, and looks ahead."),
            expert: qsTr("Looks ahead, reads your choices, and plays for the match.")
        })
}
