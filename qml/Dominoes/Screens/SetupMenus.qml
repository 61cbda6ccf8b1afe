pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

// The new-match screen and the dialogs behind it.
Item {
    id: menus

    required property DialogStack stack
    required property Setup setup
    required property Rulebook rulebook
    required property int longestName
    required property bool padInUse
    required property bool finished

    function open(): void {
        if (stack.find(newMatch))
            return;
        setup.begin();
        stack.open(newMatch, {});
    }

    Connections {
        target: menus.setup

        function onStarted(): void {
            menus.stack.closeAll();
        }
    }

    Component {
        id: newMatch

        NewMatchDialog {
            setup: menus.setup
            rulebook: menus.rulebook
            finished: menus.finished
            onHouseRulesWanted: menus.stack.open(houseRules, {})
            onKeptRulesWanted: menus.stack.open(keptRules, {})
        }
    }

    Component {
        id: houseRules

        HouseRulesDialog {
            setup: menus.setup
            longestName: menus.longestName
            padInUse: menus.padInUse
            onPickerWanted: menus.stack.open(letterPicker, {
                name
            })
        }
    }

    Component {
        id: letterPicker

        LetterPicker {
            owner: qsTr("Name")
            longest: menus.longestName
            onEdited: spelt => (menus.stack.find(houseRules) as HouseRulesDialog).name = spelt
        }
    }

    Component {
        id: keptRules

        KeptRulesDialog {
            setup: menus.setup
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
                    menus.setup.forget(key);
                    menus.stack.close(menus.stack.find(keptRules));
                }
            }
        }
    }
}
