import QtQuick

// Its colours are strings, since they go to the painters in an address.
QtObject {
    required property string name
    // Each of these three runs from its lit colour to its shaded one.
    required property list<string> face
    required property list<string> dim
    required property list<string> back
    required property string edge
    required property string pip
    required property string pin
    property string dimPip: pip
}
