import QtQuick
import QtQuick.Dialogs
import Dominoes.Backend

// A new folder is named as a file to save would be: Qt's own chooser of folders is too easily misread.
FileDialog {
    required property string newFolder

    signal picked(url place)

    title: newFolder ? qsTr("Save elsewhere") : qsTr("Open a match")
    fileMode: newFolder ? FileDialog.SaveFile : FileDialog.OpenFile
    nameFilters: newFolder ? [] : [qsTr("Match records (*.json)"), qsTr("All files (*)")]
    acceptLabel: newFolder ? qsTr("Save") : qsTr("Open")
    rejectLabel: qsTr("Cancel")
    currentFolder: newFolder ? Browser.home : Browser.url
    onAccepted: picked(selectedFile)
    Component.onCompleted: {
        if (newFolder)
            selectedFile = `${Browser.home}/${newFolder}`;
        Qt.callLater(open);
    }
}
