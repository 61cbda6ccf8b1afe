import QtQuick
import QtQuick.Dialogs

FolderDialog {
    signal picked(url place)

    title: qsTr("Choose a folder")
    onAccepted: picked(selectedFolder)
    Component.onCompleted: Qt.callLater(open)
}
