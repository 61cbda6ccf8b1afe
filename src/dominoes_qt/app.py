"""Builds the objects, hands them to QML, and runs."""

import logging
import signal
import sys

import shiboken6
from PySide6.QtCore import QMessageLogContext, QSize, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from . import __version__, assets
from .input.bindings import Bindings
from .input.devices import Devices
from .input.gamepad import Gamepad
from .launch import Flags
from .sound.cues import Cues
from .sound.mixer import Mixer
from .speech.commentator import Commentator
from .speech.teller import Teller
from .speech.voice import Voice
from .storage.files import Files
from .storage.folders import Folders
from .storage.logbook import Logbook
from .storage.settings import Settings
from .table.room import SMALLEST_WINDOW
from .ui import backend
from .ui.controller import GameController
from .ui.notices import Notices
from .ui.opening import Opener
from .ui.preferences import Preferences
from .ui.presenter import Presenter
from .ui.report import Report
from .ui.rumble import Rumble
from .ui.scene import Scene
from .ui.tables import Tables

log = logging.getLogger("dominoes_qt")


class App:
    """One window and all that stands behind it."""

    def __init__(self, flags: Flags) -> None:
        folders = Folders.of(flags.data_dir)
        self._logbook = Logbook(folders.log)
        log.addHandler(self._logbook)
        log.setLevel(logging.INFO)
        log.info("Dominoes %s started", __version__)

        notices, files = Notices(), Files()
        files.trouble.connect(notices.storageTrouble)
        for_this_run = {"pace": flags.pace, "fullscreen": flags.fullscreen}
        settings = Settings(files, folders.settings, {name: v for name, v in for_this_run.items() if v})
        tables = Tables(files, folders, settings, flags.seed)
        presenter, scene = Presenter(tables, settings), Scene(settings)
        game = GameController(tables, settings, presenter, scene)
        preferences = Preferences(settings, tables)
        preferences.changed.connect(game.redraw)
        self.game, self.scene = game, scene

        bindings, self.gamepad = Bindings(settings), Gamepad()
        self._devices = Devices(bindings, self.gamepad)
        self._rumble = Rumble(self.gamepad, self._devices, settings)
        presenter.entered.connect(self._rumble.follow)

        self._mixer = Mixer()
        cues = Cues(self._mixer, settings)
        presenter.entered.connect(cues.follow)
        game.refused.connect(cues.refuse)

        self.voice = Voice()
        self._commentator = Commentator(presenter, game, self.voice)

        self._objects = {
            "game": game,
            "scene": scene,
            "preferences": preferences,
            "devices": self._devices,
            "bindings": bindings,
            "gamepad": self.gamepad,
            "mixer": self._mixer,
            "cues": cues,
            "voice": self.voice,
            "teller": Teller(presenter, settings, self.voice),
            "notices": notices,
            "report": Report(tables, self._logbook, folders),
        }
        self.window = self._load_window()
        self.window.installEventFilter(self._devices)
        self._after_first_frame = QTimer(singleShot=True, interval=0)
        self._after_first_frame.timeout.connect(self._start_devices)
        self.window.frameSwapped.connect(
            self._after_first_frame.start, Qt.ConnectionType.SingleShotConnection
        )
        if flags.table:
            game.openTab(flags.table)
        if flags.file:
            Opener(tables, game, notices).open(flags.file)

    def close(self) -> None:
        self.game.setPaused(True)
        self._after_first_frame.stop()
        self._devices.hide_pointer(False)
        for part in (self.gamepad, self._mixer, self.voice):
            part.stop()
        # The QML goes first: its bindings would complain as the objects that they read vanish.
        shiboken6.delete(self._engine)
        log.removeHandler(self._logbook)
        self._logbook.close()

    def _start_devices(self) -> None:
        """SDL is slow to load, so the window does not wait for it."""
        self.gamepad.start()
        self._mixer.start()
        self.voice.meet_reader()

    def _load_window(self) -> QQuickWindow:
        backend.register()
        # Without this, Tab skips buttons on macOS.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._engine = QQmlApplicationEngine()
        self._engine.addImportPath(str(assets.QML))
        self._engine.setInitialProperties(self._objects)
        self._engine.load(assets.QML / "Main.qml")
        window = next(iter(self._engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError("the game's window could not be loaded")
        window.setMinimumSize(QSize(*SMALLEST_WINDOW))
        return window


def run(flags: Flags) -> int:
    # Every move is already saved, so Ctrl+C may end the game at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _log_faults()
    qt = QGuiApplication(sys.argv[:1])
    qt.setApplicationName("dominoes-qt")
    qt.setApplicationVersion(__version__)
    qt.setWindowIcon(QIcon(str(assets.RESOURCES / "icon.png")))
    app = App(flags)
    status = qt.exec()
    app.close()
    return status


def _log_faults() -> None:
    """Warnings and errors, from Qt and Python alike, go to the terminal as well as the log."""
    if sys.stderr is not None:
        terminal = logging.StreamHandler()
        terminal.setLevel(logging.WARNING)
        log.addHandler(terminal)

    def from_qt(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt warns each time that a screen reader asks after an item which has gone, and would fill the log.
        if str(context.category).startswith("qt.accessibility"):
            return
        log.log(logging.INFO if kind == QtMsgType.QtInfoMsg else logging.WARNING, "%s", message)

    qInstallMessageHandler(from_qt)
    sys.excepthook = lambda *fault: log.error("Unexpected error", exc_info=fault)
