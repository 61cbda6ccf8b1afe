"""Making a Python type known to QML, in the module Dominoes.Backend."""

from PySide6.QtCore import QObject
from PySide6.QtQml import qmlRegisterUncreatableType

MODULE = "Dominoes.Backend"
_registered: set[str] = set()


def register(kind: type[QObject]) -> None:
    if kind.__name__ not in _registered:
        _registered.add(kind.__name__)
        # PySide's stubs ask for bytes where the function takes only str.
        qmlRegisterUncreatableType(kind, MODULE, 1, 0, kind.__name__, "made in Python")  # type: ignore[arg-type]
