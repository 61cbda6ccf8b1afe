"""The Python types that QML knows, as the module Dominoes.Backend."""

from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtQml import QQmlEngine, qmlRegisterSingletonType, qmlRegisterUncreatableType

MODULE = "Dominoes.Backend"
TYPES: dict[type[QObject], bool] = {}
"""And whether each is a singleton."""
_instances: dict[type[QObject], QObject] = {}

T = TypeVar("T", bound=type[QObject])


def qml_type(kind: T) -> T:
    """A type that QML is handed instances of."""
    TYPES[kind] = False
    # PySide's stubs ask for bytes where these functions take only str.
    qmlRegisterUncreatableType(kind, MODULE, 1, 0, kind.__name__, "made in Python")  # type: ignore[arg-type]
    return kind


def qml_singleton(kind: T) -> T:
    """Any QML can reach its one instance by the name of the class, once that is provided."""
    TYPES[kind] = True
    name: Any = kind.__name__
    qmlRegisterSingletonType(kind, MODULE, 1, 0, name, lambda engine: _instances[kind])
    return kind


def close_the_list() -> None:
    """Before PySide 6.12, the last singleton's type is taken for QObject's, and no item can hold a Timer."""
    name: Any = "AnyObject"
    qmlRegisterSingletonType(QObject, MODULE, 1, 0, name, lambda engine: QObject())


def provide(*objects: QObject) -> None:
    for one in objects:
        QQmlEngine.setObjectOwnership(one, QQmlEngine.ObjectOwnership.CppOwnership)
        _instances[type(one)] = one
