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
        self._told: object = None
        presenter.changed.connect(self._follow)

    seated = Property(bool, lambda self: self._presenter.seated, notify=changed)
    tab = Property(str, lambda self: self._tables.tab, notify=changed)
    practising = Property(bool, lambda self: self._tables.practising, notify=changed)
    best = Property(int, lambda self: -1 if (best := self._tables.best) is None else best, notify=changed)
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

    def mark_assisted(self, tab: str | None = None) -> None:
        self._tables.mark_assisted(tab)
        self._follow()

    def take_back(self, moves: int) -> None:
        """To where the hand stood after so many moves."""
        self._tables.rewind(moves)
        self._presenter.sit_down()

    def deal_again(self, deal: Deal) -> None:
        """As the next hand, or as the first of a new match if this one is over."""
        match = self._tables.match
        if match.winner is not None:
            self._tables.adopt(Match(match.rules, match.seats))
        self._tables.mark_assisted()
        self._presenter.deal(deal)

    def _sit_down(self, deal: Deal | None = None) -> None:
        self.sittingDown.emit()
        self._presenter.sit_down(deal)

    @Slot()
    def _follow(self) -> None:
        """Most moves change nothing here."""
        tables, match = self._tables, self._tables.match
        where = (self._presenter.seated, tables.tab, tables.practising, tables.all_saved)
        now = (where, match.rules, match.seats, match.assisted, match.winner)
        if now != self._told:
            self._told = now
            self.changed.emit()
