pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Common
import Dominoes.Controls
import Dominoes.Pieces

// Home, and the unfinished matches behind it.
Item {
    id: menus

    required property DialogStack stack
    readonly property var wings: ({})

    signal gameWanted(string game)
    signal rulesWanted(string game)
    signal peopleWanted
    signal historyWanted
    signal settingsWanted
    signal helpWanted

    function open(): void {
        const showing = stack.find(home);
        if (showing) {
            stack.close(stack.opened[stack.opened.indexOf(showing) + 1] ?? null);
            return;
        }
        Home.refresh();
        // The menus that led here go, but the table must not move meanwhile.
        stack.replaceAll(home);
    }

    function friends(values: var): void {
        wing("Friends/FriendsMenus").open(values);
    }

    function wing(name: string): Wing {
        if (!wings[name]) {
            const made = Qt.createComponent(`../${name}.qml`).createObject(menus, {
                stack
            }) as Wing;
            made.homeWanted.connect(open);
            wings[name] = made;
        }
        return wings[name];
    }

    Connections {
        target: Hosting

        function onWanted(status: string): void {
            Qt.callLater(menus.friends, {
                hosting: true,
                status
            });
        }
    }

    Connections {
        target: Joining

        function onWanted(): void {
            menus.friends({
                joining: true
            });
        }
    }

    Connections {
        target: Home

        function onWanted(): void {
            menus.stack.guarded = false;
            menus.open();
            menus.stack.guarded = true;
        }

        function onLeaving(): void {
            menus.stack.closeAll();
        }
    }

    Connections {
        target: Preferences
        enabled: menus.stack.find(home) !== null

        function onChanged(): void {
            Qt.callLater(Home.refresh);
        }
    }

    Component {
        id: home

        HomeScreen {
            offer.text: Home.offer.action
            offer.note: `${Home.offer.spoken} ${Home.offer.best}`.trim()
            offer.stage: Home.offer.stage
            offer.title: Home.offer.title
            offer.score: Home.offer.score
            offer.faces: Home.offer.faces
            offer.initials: Home.offer.initials
            offer.sides: Home.offer.sides
            best: Home.offer.best
            hints: Hosting.notice || Joining.notice ? "" : Devices.last === "pointer" ? qsTr("Tap a card") : qsTr("Arrows move · %1 chooses · %2 on a game shows its rules").arg(Devices.names.confirm).arg(Devices.names.help)
            people: People.newest
            others: Home.offer.others
            streak: Home.offer.streak
            playedToday: Home.offer.playedToday
            dealWaits: Home.offer.dealWaits
            solved: Home.offer.solved
            onWingWanted: name => menus.wing(name).open({})
            onEnabledChanged: {
                if (enabled)
                    Qt.callLater(Home.refresh);
            }
            onResumed: Home.resume()
            onGameWanted: game => menus.gameWanted(game)
            onRulesWanted: game => menus.rulesWanted(game)
            onUnfinishedWanted: menus.stack.open(unfinished, {})
            onPeopleWanted: menus.peopleWanted()
            onHistoryWanted: menus.historyWanted()
            onSettingsWanted: menus.settingsWanted()
            onHelpWanted: menus.helpWanted()
            onBackWanted: Tabs.seated ? dismissed() : Nudges.noUse()

            Felt {
                anchors.fill: parent
                z: -1

                MouseArea {
                    anchors.fill: parent
                }
            }
        }
    }

    Component {
        id: unfinished

        UnfinishedDialog {
            onMatchPicked: entry => menus.stack.open(waiting, {
                    key: entry.key,
                    heading: entry.text,
                    text: entry.note
                })
        }
    }

    Component {
        id: waiting

        WaitingMatch {
            onThrowingWanted: menus.stack.open(throwing, {
                key
            })
        }
    }

    Component {
        id: throwing

        Question {
            required property string key

            title: qsTr("Throw this match away?")
            text: Tabs.isRated(key) ? qsTr("It cannot be continued afterwards, and is rated as lost.") : qsTr("It cannot be continued afterwards, and is not counted.")
            agree: qsTr("Throw it away")
            refuse: qsTr("Keep it")
            onAnswered: agreed => {
                if (agreed) {
                    menus.stack.close(menus.stack.find(waiting));
                    (menus.stack.find(unfinished) as Dialog).status = Unfinished.throwAway(key);
                }
            }
        }
    }
}
