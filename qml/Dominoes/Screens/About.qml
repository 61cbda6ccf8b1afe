pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls
import Dominoes.Theme

Column {
    id: about

    required property Report report

    Passage {
        heading: qsTr("Dominoes %1").arg(about.report.version)
        text: qsTr("Five games of dominoes. It works offline, with no adverts and no accounts.")
    }

    Passage {
        heading: qsTr("Fair play")
        text: qsTr("The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.")
    }

    Repeater {
        model: about.report.notices

        Passage {
            required property var modelData

            heading: modelData.heading
            text: modelData.text
            font.pixelSize: Theme.type.small
        }
    }
}
