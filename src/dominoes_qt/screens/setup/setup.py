"""The new-match screen: the game, who sits where, and the house rules."""

from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.rows import Rows, model, row
from dominoes_qt.records import clean_name, isolated
from dominoes_qt.rules import GAMES, rules_for
from dominoes_qt.screens.common.pager import EntryRow
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.storage.choices import MACHINE_TAB
from dominoes_qt.storage.house_rules import HouseRules
from dominoes_qt.storage.seating import tab_for
from dominoes_qt.storage.settings import Settings
from dominoes_qt.text.options import OptionTexts

from .draft import Draft


@row
class OptionRow(NamedTuple):
    key: str
    title: str
    note: str
    labels: list[str]
    current: int


@qml_singleton
class Setup(QObject):
    changed = Signal()
    started = Signal()

    def __init__(self, tabs: Tabs, settings: Settings) -> None:
        super().__init__()
        self._saves, self._tabs = tabs.saves, tabs
        self._house, self._texts = HouseRules(settings), OptionTexts()
        self._options, self._kept = Rows[OptionRow](self), Rows[EntryRow](self)
        self._draft = self._before_game = Draft(rules_for(2), ("", ""))

    def _warning(self) -> str:
        tab = tab_for(self._saves.seating.match(*self._draft))
        there = self._saves.saved(tab)
        if there is None or there.winner is not None or not there.begun:
            return ""
        if tab == self._saves.tab:
            return self.tr("The match on this tab will be lost. The other tabs keep theirs.")
        if tab == MACHINE_TAB:
            return self.tr("The unfinished match against the machine will be lost.")
        return self.tr("The unfinished match for {count} players will be lost.").format(count=tab)

    game = Property(str, attrgetter("_draft.rules.game"), notify=changed)
    seatCounts = Property(list, lambda self: list(GAMES[self._draft.rules.game].seat_counts), notify=changed)
    levels = Property(list, lambda self: list(self._draft.levels), notify=changed)
    target = Property(int, attrgetter("_draft.rules.target"), notify=changed)
    teams = Property(bool, attrgetter("_draft.rules.teams"), notify=changed)
    houseRules = Property(str, lambda self: self._texts.changes(self._draft.rules), notify=changed)
    warning = Property(str, _warning, notify=changed)
    keptNames = Property(str, lambda self: ", ".join(entry.text for entry in self._kept.rows), notify=changed)
    kept, options = model("_kept"), model("_options")

    @Slot()
    def begin(self) -> None:
        """From the match on the table."""
        match = self._saves.rematch()
        self._change(Draft(match.rules, match.levels))
        self._list_the_kept()

    @Slot(str)
    def chooseGame(self, game: str) -> None:
        # Stepping past a game for four must not change who sits at the others.
        before = self._before_game
        if game != self._draft.rules.game:
            self._change(before if game == before.rules.game else before.with_game(game))
            self._before_game = before

    @Slot(int)
    def chooseSeats(self, seats: int) -> None:
        self._change(self._draft.with_seats(seats))

    @Slot(int, str, result=bool)
    def chooseLevel(self, seat: int, level: str) -> bool:
        """False if that would leave no seat for a person."""
        self._change(self._draft.with_level(seat, level))
        return self._draft.levels[seat] == level

    @Slot(str, int)
    def chooseOption(self, option: str, offer: int) -> None:
        self._change(self._draft.with_option(option, self._draft.offers(option)[offer]))

    @Slot()
    def resetRules(self) -> None:
        self._change(self._draft.with_game(self._draft.rules.game))

    @Slot(str, result=str)
    def keep(self, name: str) -> str:
        """Says what came of it."""
        if not (name := clean_name(name)):
            return self.tr("Give these rules a name first.")
        if self._house.kept().get(name, self._draft.rules) != self._draft.rules:
            return self.tr("Other rules are kept as {name}. Forget those, or pick another name.").format(
                name=isolated(name)
            )
        self._house.keep(name, self._draft.rules)
        self._list_the_kept()
        return self.tr("Kept as {name}.").format(name=isolated(name))

    @Slot(str)
    def use(self, name: str) -> None:
        self._change(self._draft.with_rules(self._house.kept()[name]))

    @Slot(str)
    def forget(self, name: str) -> None:
        self._house.forget(name)
        self._list_the_kept()

    @Slot()
    def start(self) -> None:
        self.started.emit()
        self._tabs.start(self._saves.seating.match(*self._draft))

    def _change(self, draft: Draft) -> None:
        self._draft = self._before_game = draft
        self._options.replace(list(map(self._option, draft.rules.options)))
        self.changed.emit()

    def _option(self, option: str) -> OptionRow:
        offers, value, texts = self._draft.offers(option), getattr(self._draft.rules, option), self._texts
        idle = (
            self.tr("It takes four seats.")
            if option == "teams"
            else self.tr("It has no effect with these rules.")
        )
        note = texts.meaning(option, value) if len(offers) > 1 else idle
        return OptionRow(
            option,
            texts.title(option),
            note,
            [texts.label(option, one) for one in offers],
            offers.index(value),
        )

    def _list_the_kept(self) -> None:
        kept = self._house.kept().items()
        self._kept.replace(
            [EntryRow(name, isolated(name), self._texts.summary(rules)) for name, rules in kept]
        )
        self.changed.emit()
