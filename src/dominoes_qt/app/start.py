"""Starts Qt and its QML engine. It imports little, so that QML is compiled while Python loads the rest."""

import signal
import sys

from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine, QQmlComponent, qmlRegisterModule

from dominoes_qt import APP_ID, __version__, assets
from dominoes_qt.platform import file_dialogs, renderer, typeface
from dominoes_qt.platform.qml import MODULE

FIRST_FRAME = ("Main.qml", "Dominoes/Title/TitleScreen.qml")
"""Most of what the title is made of serves Home too. Neither file may name a type that Python defines."""


def start_qt() -> QGuiApplication:
    # While every move is saved, Ctrl+C may end the game at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        import ctypes

        # Wine lacks what Qt asks Windows for its colours.
        QGuiApplication.setDesktopSettingsAware(not hasattr(ctypes.windll.ntdll, "wine_get_version"))
    typeface.find_fonts()
    file_dialogs.choose_dialogs()
    # It is set first because Qt registers it with the desktop as it starts.
    QGuiApplication.setDesktopFileName(APP_ID)
    qt = QGuiApplication(sys.argv[:1])
    qt.setApplicationName("dominoes-qt")
    qt.setApplicationVersion(__version__)
    renderer.choose()
    return qt


def start_qml() -> QQmlApplicationEngine:
    engine = QQmlApplicationEngine()
    engine.addImportPath(str(assets.QML))
    qmlRegisterModule(MODULE, 1, 0)  # type: ignore[arg-type]
    for file in FIRST_FRAME:
        address = QUrl.fromLocalFile(assets.QML / file)
        QQmlComponent(engine, address, QQmlComponent.CompilationMode.Asynchronous, engine)
    return engine


def finish_compiling(engine: QQmlApplicationEngine) -> None:
    """Wait for what `start_qml` began, before any word is translated.

    Qt's thread uses the translator too, and whoever finds that busy is answered in English.
    """
    for file in FIRST_FRAME:
        QQmlComponent(engine, QUrl.fromLocalFile(assets.QML / file))
