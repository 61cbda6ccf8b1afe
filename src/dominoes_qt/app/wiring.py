"""Builds the objects, and hands them to QML."""

import logging
from typing import Protocol

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer

from dominoes_qt import __version__
from dominoes_qt.platform.input.bindings import Bindings
from dominoes_qt.platform.input.devices import Devices
from dominoes_qt.platform.input.gamepad import Gamepad
from dominoes_qt.platform.input.screensaver import Screensaver
from dominoes_qt.platform.mixer import Mixer
from dominoes_qt.platform.voice import Voice
from dominoes_qt.presentation.answers import Answers
from dominoes_qt.presentation.cues import Cues
from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.presentation.qml import register
from dominoes_qt.presentation.rumble import Rumble
from dominoes_qt.presentation.scene import Scene
from dominoes_qt.screens.common.browser import Browser
from dominoes_qt.screens.common.notices import Notices
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.screens.help.report import Report
from dominoes_qt.screens.help.rulebook import Rulebook
from dominoes_qt.screens.history.history import History
from dominoes_qt.screens.history.opener import Opener
from dominoes_qt.screens.pause.leaving import Leaving
from dominoes_qt.screens.review.review import Review
from dominoes_qt.screens.settings.preferences import Preferences
from dominoes_qt.screens.settings.window_keeper import WindowKeeper
from dominoes_qt.screens.setup.setup import Setup
from dominoes_qt.screens.table.announcer import Announcer
from dominoes_qt.screens.table.coach import Coach
from dominoes_qt.screens.table.controller import Controller
from dominoes_qt.screens.table.prompts import Prompts
from dominoes_qt.storage.lock import Lock
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.store import Store
from dominoes_qt.worker.machines import Machines
from dominoes_qt.worker.worker import Worker

from . import backend
from .flags import Flags
from .one_copy import Doorbell
from .shell import Shell

log = logging.getLogger(__name__)


class Running(Protocol):
    def stop(self) -> None: ...


class App:
    """One window and all that stands behind it."""

    def __init__(self, flags: Flags, shell: Shell | None = None, lock: Lock | None = None) -> None:
        self._shell = shell = shell or Shell(flags)
        self.window, self.notices = shell.window, Notices()
        self.store = store = Store(flags.data_dir, flags.settings, self.notices.storageTrouble, lock)
        log.info("Dominoes %s started", __version__)

        settings = store.settings
        shell.follow(settings)
        self.saves = saves = Saves(store, flags.seed)
        self.worker = worker = Worker()
        worker.gaveUp.connect(self.notices.workerTrouble)
        presenter, self.scene = Presenter(saves, settings, Machines(worker, flags.seed)), Scene(settings)
        self.tabs = tabs = Tabs(saves, presenter)
        self.game = game = Controller(saves, settings, presenter, tabs, self.scene)
        preferences = Preferences(settings, saves)
        preferences.changed.connect(lambda: shell.follow(settings))
        preferences.changed.connect(game.redraw)
        rulebook, self.setup = Rulebook(saves, settings), Setup(saves, tabs, settings)
        tabs.sittingDown.connect(rulebook.changed)
        self.setup.changed.connect(rulebook.changed)
        self.setup.started.connect(preferences.changed)

        bindings, self.gamepad = Bindings(settings), Gamepad()
        self.devices = Devices(bindings, self.gamepad)
        # Qt waits a little before each frame. Asked first, it does so while the action is carried out.
        self.devices.acting.connect(self.window.update)
        self._screensaver = Screensaver()
        self.devices.padUsed.connect(self._screensaver.hold_off)
        self.devices.padLost.connect(self._screensaver.stop)
        self._rumble = Rumble(self.gamepad, self.devices, settings)
        presenter.entered.connect(self._rumble.follow)

        self.mixer = Mixer()
        cues = Cues(self.mixer, settings)
        presenter.entered.connect(cues.follow)
        game.refused.connect(cues.refuse)

        self.voice = Voice()
        self._announcer = Announcer(presenter, game, tabs, self.voice)
        self._prompts = Prompts(self.devices, self.voice)
        presenter.entered.connect(self._prompts.follow)

        review_scene = Scene(settings)
        self.review = review = Review(review_scene, saves, worker, self.voice)
        self._history = History(store, review)
        self._history.cleared.connect(tabs.changed)
        self.opener = opener = Opener(saves, tabs, review, self.notices)
        self.browser, self.leaving = Browser(store.folders.exports), Leaving(store, self.window)
        store.saver.changed.connect(tabs.changed)

        coach = Coach(saves, presenter, tabs, game, worker, self.voice)
        # Their words change with the language, and the best score with the level.
        for follower in (rulebook, bindings, coach, tabs):
            preferences.changed.connect(follower.changed)

        self._objects: dict[str, QObject] = {
            "tabs": tabs,
            "game": game,
            "scene": self.scene,
            "coach": coach,
            "rulebook": rulebook,
            "setup": self.setup,
            "preferences": preferences,
            "devices": self.devices,
            "bindings": bindings,
            "gamepad": self.gamepad,
            "mixer": self.mixer,
            "cues": cues,
            "voice": self.voice,
            "answers": Answers(presenter, settings, self.voice),
            "notices": self.notices,
            "report": Report(saves, tabs, store),
            "history": self._history,
            "opener": opener,
            "browser": self.browser,
            "leaving": self.leaving,
            "review": review,
            "reviewScene": review_scene,
            "reviewAnswers": Answers(review, settings, self.voice),
        }
        for kind in backend.TYPES:
            register(kind)
        shell.bring_in(self._objects)
        self.window.installEventFilter(self.devices)
        self.devices_started = False
        self._after_first_frame = QTimer(singleShot=True, interval=0)
        self._after_first_frame.timeout.connect(self._start_devices)
        self.window.frameSwapped.connect(
            self._after_first_frame.start, Qt.ConnectionType.SingleShotConnection
        )
        self._window_keeper = WindowKeeper(self.window, shell.place, store, preferences)
        self._running: list[Running] = [
            *(self._after_first_frame, self._screensaver, self.gamepad, self.mixer, self.voice),
            *(self._history, self.leaving, worker),
        ]
        if store.files.writable:
            self._running.append(Doorbell(store.folders.data, self.window, opener.arrive))
        opener.arrive(flags.table, flags.file)

    def close(self) -> None:
        self.game.setPaused(True)
        self._window_keeper.keep()
        self.devices.hide_pointer(False)
        for part in self._running:
            part.stop()
        # The QML goes first: its bindings would complain as the objects that they read vanish.
        shiboken6.delete(self._window_keeper)
        self._shell.close()
        self.store.close()

    def _start_devices(self) -> None:
        """SDL is slow to load, so the window does not wait for it."""
        self.gamepad.start()
        self.mixer.start()
        self.voice.meet_reader()
        self.worker.start()
        self.devices_started = True
