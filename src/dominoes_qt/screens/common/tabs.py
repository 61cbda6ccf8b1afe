"""Which match is on the table, and how it stands with the best scores."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.rules import Deal, Match
from dominoes_qt.storage.choices import TABS
from dominoes_qt.storage.saves import Saves
from dominoes_qt.text import lessons as guide


class Tabs(QObject):
    changed = Signal()
    sittingDown = Signal()
    """Another match is about to be shown."""

    def __init__(self, saves: Saves, presenter: Presenter) -> None:
        super().__init__()
        self._saves, self._presenter = saves, presenter
        self._told: object = None
        presenter.changed.connect(self._follow)

    seated = Property(bool, lambda self: self._presenter.seated, notify=changed)
    tab = Property(str, lambda self: self._saves.tab, notify=changed)
    practising = Property(bool, lambda self: self._saves.practising, notify=changed)
    best = Property(int, lambda self: -1 if (best := self._saves.best) is None else best, notify=changed)
    setsABest = Property(bool, lambda self: self._saves.sets_a_best, notify=changed)
    allSaved = Property(bool, lambda self: self._saves.all_saved, notify=changed)
    assisted = Property(bool, lambda self: self._saves.match.assisted, notify=changed)
    newBest = Property(bool, lambda self: self._saves.new_best, notify=changed)

    @Slot(str)
    def openTab(self, tab: str) -> None:
        if tab != self._saves.tab or self._saves.practising or not self._presenter.seated:
            self._saves.select(tab)
            self._sit_down()

    @Slot(int)
    def stepTab(self, step: int) -> None:
        self.openTab(TABS[(TABS.index(self._saves.tab) + step) % len(TABS)])

    @Slot()
    def startGuide(self) -> None:
        self._saves.practise(guide.RULES)
        self._sit_down(guide.DEAL)

    def adopt(self, match: Match) -> None:
        self._saves.adopt(match)
        self._sit_down()

    def mark_assisted(self, tab: str | None = None) -> None:
        self._saves.mark_assisted(tab)
        self._follow()

    def take_back(self, moves: int) -> None:
        """To where the hand stood after so many moves."""
        self._saves.rewind(moves)
        self._presenter.sit_down()

    def deal_again(self, deal: Deal) -> None:
        """As the next hand, or as the first of a new match if this one is over."""
        match = self._saves.match
        if match.winner is not None:
            self._saves.adopt(Match(match.rules, match.seats))
        self._saves.mark_assisted()
        self._presenter.deal(deal)

    def _sit_down(self, deal: Deal | None = None) -> None:
        self.sittingDown.emit()
        self._presenter.sit_down(deal)

    @Slot()
    def _follow(self) -> None:
        """Most moves change nothing here."""
        saves, match = self._saves, self._saves.match
        where = (self._presenter.seated, saves.tab, saves.practising, saves.all_saved)
        now = (where, match.rules, match.seats, match.assisted, match.winner)
        if now != self._told:
            self._told = now
            self.changed.emit()
