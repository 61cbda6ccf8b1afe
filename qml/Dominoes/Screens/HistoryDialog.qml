pragma ComponentBehavior: Bound

import QtQuick
import Dominoes.Backend
import Dominoes.Controls

Dialog {
    id: dialog

    required property History history
    readonly property int tenths: Math.ceil(10 * history.unread / Math.max(1, history.toRead))

    signal matchPicked(var entry)
    signal fileWanted
    signal resetWanted

    title: qsTr("History")
    pages: [qsTr("Statistics"), qsTr("Head to head"), qsTr("Matches")]
    Component.onCompleted: history.refresh()
    // Reading on would hold up the table.
    onClosed: history.stop()
    onTenthsChanged: said(progress.text)

    Passage {
        id: progress

        visible: dialog.history.unread > 0
        text: visible ? qsTr("Reading older matches: %L1 of %L2").arg(dialog.history.toRead - dialog.history.unread).arg(dialog.history.toRead) : ""
        activeFocusOnTab: false
        focusOnTap: false
    }

    DialogPage {
        active: dialog.page === 0

        Column {
            Passage {
                visible: standings.count === 0
                text: qsTr("Finish a match against the machine, and your results will be here.")
            }

            Repeater {
                id: standings

                model: dialog.history.standings

                Standing {}
            }
        }
    }

    DialogPage {
        active: dialog.page === 1

        Column {
            Passage {
                text: rivalries.count ? qsTr("Matches won, for each two names that have shared a table.") : qsTr("Finish a match round one screen, and the totals between your names will be here.")
            }

            Repeater {
                id: rivalries

                model: dialog.history.rivalries

                Passage {
                    required property var modelData

                    heading: modelData.heading
                    spokenHeading: modelData.spokenHeading
                    text: modelData.text
                }
            }
        }
    }

    DialogPage {
        active: dialog.page === 2

        Column {
            Passage {
                visible: dialog.history.pages === 0
                text: qsTr("Every finished match is kept here, to review or export.")
            }

            PagedList {
                pages: dialog.history.pages
                entries: dialog.history.pages ? dialog.history.matches(page) : []
                onPicked: entry => dialog.matchPicked(entry)
            }
        }
    }

    buttons: [
        Button {
            text: qsTr("Open a file")
            onActivated: dialog.fileWanted()
        },
        Button {
            text: qsTr("Reset")
            onActivated: dialog.resetWanted()
        }
    ]
}
