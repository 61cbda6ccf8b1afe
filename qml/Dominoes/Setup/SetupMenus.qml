pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls

// Setting up a match, and the dialogs behind it.
Item {
    id: menus

    required property DialogStack stack

    signal newcomerWanted
    signal rulesWanted(string game)
    signal gamesWanted

    // With no game, for the one on the table.
    function open(game: string): void {
        if (stack.find(newMatch))
            return;
        Setup.begin(game);
        stack.open(newMatch, {
            offersGames: game === ""
        });
    }

    Connections {
        target: Setup

        function onStarted(): void {
            menus.stack.closeAll();
        }
    }

    Component {
        id: newMatch

        SetupDialog {
            onChairWanted: chair => menus.stack.open(chairDialog, {
                    chair
                })
            onRulesWanted: menus.rulesWanted(Setup.game)
            onGamesWanted: menus.gamesWanted()
            onHouseRulesWanted: menus.stack.open(houseRules, {})
            onKeptRulesWanted: menus.stack.open(keptRules, {})
        }
    }

    Component {
        id: chairDialog

        ChairDialog {
            onNewcomerWanted: menus.newcomerWanted()
        }
    }

    Component {
        id: houseRules

        HouseRulesDialog {
            onPickerWanted: menus.stack.open(letterPicker, {
                name
            })
        }
    }

    Component {
        id: letterPicker

        LetterPicker {
            owner: qsTr("Name")
            onEdited: spelt => (menus.stack.find(houseRules) as HouseRulesDialog).name = spelt
        }
    }

    Component {
        id: keptRules

        KeptRulesDialog {
            onForgettingWanted: (key, name) => menus.stack.open(forgetting, {
                    key,
                    name
                })
        }
    }

    Component {
        id: forgetting

        Question {
            required property string key
            required property string name

            title: qsTr("Forget these rules?")
            text: qsTr("The house rules named %1 will no longer be kept.").arg(name)
            agree: qsTr("Forget them")
            refuse: qsTr("Keep them")
            onAnswered: agreed => {
                if (agreed) {
                    RuleSheet.forget(key);
                    menus.stack.close(menus.stack.find(keptRules));
                }
            }
        }
    }
}
