"""Puts the window, the store, the devices and the screens together."""

import logging
import sys
from typing import Any, Protocol

import shiboken6
from PySide6.QtCore import Qt, QTimer

from dominoes_qt import __version__
from dominoes_qt.platform.input.bindings import Bindings
from dominoes_qt.platform.input.devices import Devices
from dominoes_qt.platform.input.gamepad import Gamepad
from dominoes_qt.platform.input.screensaver import Screensaver
from dominoes_qt.platform.mixer import Mixer
from dominoes_qt.platform.qml import provide
from dominoes_qt.screens.common.notices import Notices
from dominoes_qt.screens.common.services import Services
from dominoes_qt.screens.daily import wiring as daily
from dominoes_qt.screens.friends import wiring as friends
from dominoes_qt.screens.help import wiring as help_screen
from dominoes_qt.screens.history import wiring as history
from dominoes_qt.screens.home import wiring as home
from dominoes_qt.screens.ladder import wiring as ladder
from dominoes_qt.screens.learn import wiring as learn
from dominoes_qt.screens.pause.quit_guard import QuitGuard
from dominoes_qt.screens.review import wiring as review
from dominoes_qt.screens.settings import wiring as settings_screen
from dominoes_qt.screens.settings.window_keeper import WindowKeeper
from dominoes_qt.screens.setup import wiring as setup
from dominoes_qt.screens.table.wiring import TableScreen
from dominoes_qt.storage.lock import Lock
from dominoes_qt.storage.store import Store

from .flags import Flags
from .shell import Shell
from .single_instance import SingleInstance
from .start import start_qml

log = logging.getLogger(__name__)


class Running(Protocol):
    def stop(self) -> None: ...


class App:
    """One window and all that stands behind it."""

    def __init__(self, flags: Flags, shell: Shell | None = None, lock: Lock | None = None) -> None:
        self._shell = shell = shell or Shell(flags, start_qml())
        self.window, self.notices = shell.window, Notices()
        self.store = store = Store(flags.data_dir, flags.settings, self.notices.storageTrouble, lock)
        log.info("Dominoes %s started", __version__)

        settings = store.settings
        shell.follow(settings)
        settings.watch(lambda: shell.follow(settings))
        self.services = s = Services(store, self.notices, flags.seed)
        bindings, self.gamepad, self._screensaver = Bindings(settings), Gamepad(), Screensaver()
        self.devices, self.mixer = Devices(bindings, self.gamepad), Mixer()
        # Qt waits a little before each frame. Asked first, it does so while the action is carried out.
        self.devices.acting.connect(self.window.update)
        self.devices.padUsed.connect(self._screensaver.hold_off)
        self.devices.padLost.connect(self._screensaver.stop)
        self.quit_guard = QuitGuard(store, self.window)
        provide(bindings, self.devices, self.gamepad, self.mixer, self.quit_guard)

        self._table = table = TableScreen(s, self.devices, self.gamepad, self.mixer)
        self.game = table.game
        self.scene: Any = table.game.scene
        self.review = review.wire(s, table.coach)
        self.setup, self.rule_sheet = setup.wire(s)
        self.courses, self.puzzles = learn.wire(s, self.review)
        self.hosting, self.table_link, self.joining = friends.wire(s, flags.host, flags.public_url)
        self.hosting.stirred.connect(self._screensaver.hold_off)
        self.hosting.missed.connect(self.setup.mark_as_away)
        opener, first_screen = history.wire(s, self.review), home.wire(s)
        daily.wire(s, table.game, self.review)
        ladder.wire(s)
        settings_screen.wire(s)
        help_screen.wire(s)

        shell.bring_in()
        self.window.installEventFilter(self.devices)
        self.devices_started = False
        self._after_first_frame = QTimer(singleShot=True, interval=0)
        self._after_first_frame.timeout.connect(self._start_devices)
        self.window.frameSwapped.connect(
            self._after_first_frame.start, Qt.ConnectionType.SingleShotConnection
        )
        self._window_keeper = WindowKeeper(self.window, shell.site, store)
        self._running: list[Running] = [
            *(self._after_first_frame, self._screensaver, self.gamepad, self.mixer, s.voice),
            *(
                table.forced_moves,
                s.indexer,
                s.midnight,
                self.quit_guard,
                s.worker,
                self.hosting,
                self.joining,
            ),
        ]
        if not store.saver.lock.second_copy:
            self._running.append(SingleInstance(store.folders.data, self.window, opener.arrive))
        if flags.host is not None:
            fault = self.hosting.begin()
            print(fault or self.table_link.link, file=sys.stderr if fault else sys.stdout, flush=True)
        opener.arrive(flags.table or (None if flags.host is None else s.saves.tab), flags.file)
        if first_screen.returning and not s.current.seated:
            first_screen.wanted.emit()
        shell.drop_the_stand_in()
        if flags.host is not None and not store.hosted.seated(s.current.match):
            self.hosting.wanted.emit(fault)
        if flags.join:
            self.joining.join(flags.join, self.joining.name)
            self.joining.wanted.emit()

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
        self.services.voice.meet_reader()
        self.services.worker.start()
        self.services.indexer.start()
        self.devices_started = True
