import QtQuick
import QtQuick.Dialogs
import Dominoes.Backend

FileDialog {
    title: qsTr("Open a match")
    nameFilters: [qsTr("Match records (*.json)"), qsTr("All files (*)")]
    acceptLabel: qsTr("Open")
    rejectLabel: qsTr("Cancel")
    currentFolder: Browser.url
    onAccepted: Opener.openUrl(selectedFile)
    Component.onCompleted: Qt.callLater(open)
}
