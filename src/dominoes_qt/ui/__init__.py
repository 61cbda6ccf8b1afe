"""The QObjects that QML is given."""
