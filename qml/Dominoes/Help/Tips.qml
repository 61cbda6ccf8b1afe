import QtQuick
import Dominoes.Common
import Dominoes.Controls

Column {
    Passage {
        heading: qsTr("Shed heavy tiles early")
        text: qsTr("Whatever you still hold at the end is somebody else’s score, so let the big ones go first.")

        TilePicture {
            pieces: ["6-5", qsTr("gives away 11"), "1-0", qsTr("gives away 1")]
        }
    }

    Passage {
        heading: qsTr("Lay doubles while you can")
        text: qsTr("A double has only one number to match, so it is the hardest tile to be rid of. When its number is open, take the chance.")
    }

    Passage {
        heading: qsTr("Keep your numbers varied")
        text: qsTr("The more different numbers you hold, the more ends you can answer, and the less you draw.")

        TilePicture {
            pieces: ["6|1", "5|2", "4|3", qsTr("six numbers"), "5|5", "5|2", "2|2", qsTr("only two")]
        }
    }

    Passage {
        heading: qsTr("Count what has been played")
        text: qsTr("Each number is on seven tiles. Once six are down, nothing can follow the last. Settings has a counter that keeps the tally for you.")

        TilePicture {
            pieces: ["3|0", "3|1", "3|2", "3|3", "3|4", "3|5", "3|6"]
        }
    }
}
