import QtQuick

// A page exists only while it is open: dialogs open sooner, and a screen reader finds only what is showing.
Loader {
    default property Component content

    width: parent.width
    visible: active
    sourceComponent: content
}
