"""Which match is on the table, and how it stands with the best scores."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.choices import TABS
from dominoes_qt.rules import Deal, Match

from . import guide
from .presenter import Presenter
from .tables import Tables


class Lobby(QObject):
    changed = Signal()
    sittingDown = Signal()
    """Another match is about to be shown."""

    def __init__(self, tables: Tables, presenter: Presenter) -> None:
        super().__init__()
        self._tables, self._presenter = tables, presenter
        presenter.changed.connect(self.changed)

    seated = Property(bool, lambda self: self._presenter.seated, notify=changed)
    tab = Property(str, lambda self: self._tables.tab, notify=changed)
    practising = Property(bool, lambda self: self._tables.practising, notify=changed)
    best = Property(int, lambda self: -1 if self._tables.best is None else self._tables.best, notify=changed)
    setsABest = Property(bool, lambda self: self._tables.sets_a_best, notify=changed)
    allSaved = Property(bool, lambda self: self._tables.all_saved, notify=changed)
    assisted = Property(bool, lambda self: self._tables.match.assisted, notify=changed)
    newBest = Property(bool, lambda self: self._tables.new_best, notify=changed)

    @Slot(str)
    def openTab(self, tab: str) -> None:
        if tab != self._tables.tab or self._tables.practising or not self._presenter.seated:
            self._tables.select(tab)
            self._sit_down()

    @Slot(int)
    def stepTab(self, step: int) -> None:
        self.openTab(TABS[(TABS.index(self._tables.tab) + step) % len(TABS)])

    @Slot()
    def startGuide(self) -> None:
        self._tables.practise(guide.RULES)
        self._sit_down(guide.DEAL)

    def adopt(self, match: Match) -> None:
        self._tables.adopt(match)
        self._sit_down()

    def _sit_down(self, deal: Deal | None = None) -> None:
        self.sittingDown.emit()
        self._presenter.sit_down(deal)
