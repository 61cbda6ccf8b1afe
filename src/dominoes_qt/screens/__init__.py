"""The objects that QML is given, in a package for each screen."""
