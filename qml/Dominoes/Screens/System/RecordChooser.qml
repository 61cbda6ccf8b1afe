import QtQuick
import QtQuick.Dialogs

FileDialog {
    signal picked(url place)

    title: qsTr("Open a match")
    nameFilters: [qsTr("Match records (*.json)"), qsTr("All files (*)")]
    onAccepted: picked(selectedFile)
    Component.onCompleted: Qt.callLater(open)
}
