"""Builds the objects, and hands them to QML."""

import logging
from typing import Protocol

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer

from . import __version__
from .flags import Flags
from .input.bindings import Bindings
from .input.devices import Devices
from .input.gamepad import Gamepad
from .input.screensaver import Screensaver
from .one_copy import Doorbell
from .shell import Shell
from .sound.cues import Cues
from .sound.mixer import Mixer
from .speech.commentator import Commentator
from .speech.hints import Hints
from .speech.teller import Teller
from .speech.voice import Voice
from .storage.lock import Lock
from .storage.store import Store
from .ui import backend
from .ui.browser import Browser
from .ui.coach import Coach
from .ui.controller import GameController
from .ui.history import History
from .ui.leaving import Leaving
from .ui.lobby import Lobby
from .ui.machines import Machines
from .ui.notices import Notices
from .ui.opening import Opener
from .ui.placement import Placement
from .ui.preferences import Preferences
from .ui.presenter import Presenter
from .ui.registering import register
from .ui.report import Report
from .ui.review import Review
from .ui.rulebook import Rulebook
from .ui.rumble import Rumble
from .ui.scene import Scene
from .ui.setup import Setup
from .ui.tables import Tables
from .ui.thinker import Thinker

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
        self.tables = tables = Tables(store, flags.seed)
        self.thinker = thinker = Thinker()
        thinker.gaveUp.connect(self.notices.thinkerTrouble)
        presenter, self.scene = Presenter(tables, settings, Machines(thinker, flags.seed)), Scene(settings)
        self.lobby = lobby = Lobby(tables, presenter)
        self.game = game = GameController(tables, settings, presenter, lobby, self.scene)
        preferences = Preferences(settings, tables)
        preferences.changed.connect(lambda: shell.follow(settings))
        preferences.changed.connect(game.redraw)
        rulebook, self.setup = Rulebook(tables, settings), Setup(tables, lobby, settings)
        lobby.sittingDown.connect(rulebook.changed)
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
        self._commentator = Commentator(presenter, game, lobby, self.voice)
        self._hints = Hints(self.devices, self.voice)
        presenter.entered.connect(self._hints.follow)

        review_scene = Scene(settings)
        self.review = review = Review(review_scene, tables, thinker, self.voice)
        self._history = History(store, review)
        self._history.cleared.connect(lobby.changed)
        self.opener = opener = Opener(tables, lobby, review, self.notices)
        self.browser, self.leaving = Browser(store.folders.exports), Leaving(store, self.window)
        store.saver.changed.connect(lobby.changed)

        coach = Coach(tables, presenter, lobby, game, thinker, self.voice)
        # Their words change with the language, and the best score with the level.
        for follower in (rulebook, bindings, coach, lobby):
            preferences.changed.connect(follower.changed)

        self._objects: dict[str, QObject] = {
            "lobby": lobby,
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
            "teller": Teller(presenter, settings, self.voice),
            "notices": self.notices,
            "report": Report(tables, lobby, store),
            "history": self._history,
            "opener": opener,
            "browser": self.browser,
            "leaving": self.leaving,
            "review": review,
            "reviewScene": review_scene,
            "reviewTeller": Teller(review, settings, self.voice),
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
        self._placement = Placement(self.window, shell.place, store, preferences)
        self._running: list[Running] = [
            *(self._after_first_frame, self._screensaver, self.gamepad, self.mixer, self.voice),
            *(self._history, self.leaving, thinker),
        ]
        if store.files.writable:
            self._running.append(Doorbell(store.folders.data, self.window, opener.arrive))
        opener.arrive(flags.table, flags.file)

    def close(self) -> None:
        self.game.setPaused(True)
        self._placement.keep()
        self.devices.hide_pointer(False)
        for part in self._running:
            part.stop()
        # The QML goes first: its bindings would complain as the objects that they read vanish.
        shiboken6.delete(self._placement)
        self._shell.close()
        self.store.close()

    def _start_devices(self) -> None:
        """SDL is slow to load, so the window does not wait for it."""
        self.gamepad.start()
        self.mixer.start()
        self.voice.meet_reader()
        self.thinker.start()
        self.devices_started = True
