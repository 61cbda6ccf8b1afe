"""Plays a person's move for them where there is only one, if they have asked for that."""

from PySide6.QtCore import QObject, QTimer, Slot

from dominoes_qt import bots
from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.session.moment import Beat, Phase
from dominoes_qt.storage.choices import PACES
from dominoes_qt.storage.settings import Settings

LOOK_MS = 700
"""Long enough to see what is about to be played."""


class ForcedMoves(QObject):
    def __init__(self, presenter: Presenter, settings: Settings) -> None:
        super().__init__()
        self._presenter, self._settings = presenter, settings
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play)
        presenter.entered.connect(self._follow)
        presenter.resumed.connect(self._wait)

    def stop(self) -> None:
        self._timer.stop()

    @Slot(Beat)
    def _follow(self, beat: Beat) -> None:
        # Or a move that was taken back would at once be made again.
        self._timer.stop() if beat.taken_up else self._wait()

    @Slot()
    def _wait(self) -> None:
        if self._settings["play_forced"]:
            self._timer.start(round(LOOK_MS * PACES[self._settings["pace"]]))

    @Slot()
    def _play(self) -> None:
        presenter = self._presenter
        if presenter.phase is Phase.TURN and not presenter.paused and not presenter.moment.lesson:
            first, *others = bots.choices(presenter.moment.view) or presenter.moment.view.legal
            if not others:
                presenter.screen.play(first, draw_on=True)
