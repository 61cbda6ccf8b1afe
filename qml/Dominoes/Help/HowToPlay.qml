import QtQuick
import Dominoes.Common
import Dominoes.Controls

Column {
    Passage {
        heading: qsTr("Match an end")
        text: qsTr("On your turn, lay one tile against either end of the line, so that the touching numbers are the same. The tiles that fit stand raised in your hand.")

        TilePicture {
            pieces: [qsTr("needs a 2"), "2-6", "6|6", "6-4", "4-5", qsTr("needs a 5")]
        }
    }

    Passage {
        heading: qsTr("The first tile")
        text: qsTr("Two players get seven tiles each; three or four get five. Whoever holds the highest double opens with it. If nobody has a double, the heaviest tile opens. Doubles lie crosswise.")
    }

    Passage {
        heading: qsTr("Nothing fits? Draw")
        text: qsTr("The tiles not dealt are the boneyard. Draw from it until one fits, and lay that. If it is empty, pass. You may not draw or pass while you can lay.")

        TilePicture {
            pieces: ["?", "?", "?", "→", "3|1", qsTr("no, again"), "5|0", qsTr("fits the 5")]
        }
    }

    Passage {
        heading: qsTr("Go out to score")
        text: qsTr("Lay your last tile and you score all the pips, the dots, that the others still hold.")

        TilePicture {
            pieces: ["6|3", "+", "4|1", "+", "2|0", qsTr("= 16 points")]
        }
    }

    Passage {
        heading: qsTr("Blocked")
        text: qsTr("When nobody can lay and the boneyard is empty, the player with the fewest pips scores what the others hold. If two tie for fewest, nobody scores.")
    }

    Passage {
        heading: qsTr("First to 100")
        text: qsTr("Hands are dealt until someone reaches 100. Your best is the highest total you have had at the end of a match against the machine, and is kept for each game and level.")
    }

    Passage {
        heading: qsTr("Other games")
        text: qsTr("That is Draw. Home has more games, each with its house rules. The Games page here explains each.")
    }

    Passage {
        heading: qsTr("The coach")
        text: qsTr("Ask the coach for a hint, or to take back a move. After a hand, review it to see what was luck and what was play, and why. Then try a choice again, or swap seats and play the same deal with a rival’s tiles.")
    }

    Passage {
        heading: qsTr("Round one screen")
        text: qsTr("With two to four players, each hand stays covered until its owner asks to look. The others look away until the tile is laid.")
    }
}
