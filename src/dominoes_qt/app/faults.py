"""Warnings and unexpected errors, from Qt and Python alike, go to the log and the terminal."""

import logging
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

log = logging.getLogger("dominoes_qt")
qt_log = log.getChild("qt")


def log_warnings() -> None:
    if sys.stderr is not None:
        terminal = logging.StreamHandler()
        terminal.setLevel(logging.WARNING)
        log.addHandler(terminal)
    qInstallMessageHandler(_from_qt)


def catch_errors(tell_player: Callable[[], None]) -> None:
    def caught(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error("Unexpected error", exc_info=(kind, error, trace))
        tell_player()

    sys.excepthook = caught


def _from_qt(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    # Qt warns each time that a screen reader asks after an item which has gone, and would fill the log.
    if not str(context.category).startswith("qt.accessibility"):
        qt_log.log(logging.INFO if kind == QtMsgType.QtInfoMsg else logging.WARNING, "%s", message)
