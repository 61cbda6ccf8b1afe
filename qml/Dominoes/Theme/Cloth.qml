import QtQuick

QtObject {
    required property string name
    required property color middle
    required property color edge
    required property color shade
    required property color wood
    required property color dialog
    required property color quiet
}
