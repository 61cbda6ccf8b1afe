"""A person's place among the animals in one game, how they came to it, and what they have achieved."""

from typing import NamedTuple

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.history.achievements import Achievement
from dominoes_qt.history.ratings import LEVEL_RATINGS, Career
from dominoes_qt.history.summary import Summary
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.rows import STRINGS, Rows, model, row
from dominoes_qt.rules import DEFAULT_GAME, LEVELS, Match
from dominoes_qt.screens.common.reading import Reading
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.session.characters import cast
from dominoes_qt.storage.roster import OWNER, Person
from dominoes_qt.storage.store import Store
from dominoes_qt.text.achievements import AchievementTexts
from dominoes_qt.text.matches import date_and_time
from dominoes_qt.text.names import Names

from .past import Past

CHARTED = 40


@row
class RungRow(NamedTuple):
    level: str
    who: str
    text: str
    note: str
    rating: int
    beaten: bool
    even: bool


@row
class AchievementRow(NamedTuple):
    name: str
    text: str
    earned: str
    """When, or empty."""


@qml_singleton
class Ladder(QObject):
    changed = Signal()

    def __init__(self, tabs: Tabs, store: Store) -> None:
        super().__init__()
        self._tabs, self._store, self._names = tabs, store, Names()
        self._rungs, self._achievements = Rows[RungRow](self), Rows[AchievementRow](self)
        self._person, self._game, self._earned = OWNER, DEFAULT_GAME, 0
        self._careers: dict[str, Career] = {}
        self._people: list[Person] = []
        self.reading = Reading(self, store.archive)
        self.reading.finished.connect(self._read_the_past)

    def _people_names(self) -> list[str]:
        return [self._names.seated([one.seat(alone=True)])[0] for one in self._people]

    @property
    def _career(self) -> Career:
        return self._careers.get(self._game, Career())

    rungs, achievements = model("_rungs"), model("_achievements")
    older = Property(Reading, lambda self: self.reading, constant=True)
    people = Property(STRINGS, lambda self: [one.id for one in self._people], notify=changed)
    names = Property(STRINGS, _people_names, notify=changed)
    person = Property(str, lambda self: self._person, notify=changed)
    game = Property(str, lambda self: self._game, notify=changed)
    rating = Property(int, lambda self: self._career.rating, notify=changed)
    matches = Property(int, lambda self: self._career.matches, notify=changed)
    ratings = Property(list, lambda self: list(map(round, self._career.ratings[-CHARTED:])), notify=changed)
    accuracies = Property(list, lambda self: self._career.accuracies[-CHARTED:], notify=changed)
    earned = Property(int, lambda self: self._earned, notify=changed)

    @Slot()
    def begin(self) -> None:
        """With whoever last played alone, and at that game."""
        last = self._tabs.saves.ranked
        seat = last.seats[last.people[0]]
        whose = self._store.roster.whose(seat.name, seat.person, alone=True)
        self._person, self._game = whose.id if whose else OWNER, last.rules.game
        self.reading.start()
        self._read_the_past()

    @Slot(str)
    def choosePerson(self, person: str) -> None:
        self._person = person
        self._read_the_past()

    @Slot(str)
    def chooseGame(self, game: str) -> None:
        self._game = game
        self._show()

    @Slot(str)
    def challenge(self, level: str) -> None:
        """At the game's usual table, so that the match is rated. A partner is as good as the rivals."""
        seating = self._tabs.saves.seating
        rules = seating.usual(self._game).rules
        machines = seating.match(rules, ["", *[level] * (rules.seats - 1)]).seats[1:]
        self._tabs.start(Match(rules, (self._store.roster.people[self._person].seat(alone=True), *machines)))

    @Slot()
    def _read_the_past(self) -> None:
        past = Past(self._store, self._person)
        known = {self._person, *past.players()}
        self._people = [one for one in self._store.roster.people.values() if one.name or one.id in known]
        self._careers, earned = past.careers(), past.achievements()
        order, self._earned = sorted(Achievement, key=lambda one: one not in earned), len(earned)
        self._achievements.replace([self._achievement(one, earned.get(one, [])) for one in order])
        self._show()

    def _show(self) -> None:
        self._rungs.replace(list(map(self._rung, reversed(LEVELS))))
        self.changed.emit()

    def _rung(self, level: str) -> RungRow:
        who, results = cast(["Machine"], [level])[0], self._career.results.get(level, [])
        won = self.tr("won {won} of {played}").format(won=sum(results), played=len(results))
        note = f"{self._names.level(level)} · {LEVEL_RATINGS[level]}" + f" · {won}" * bool(results)
        name, even = self._names.character(who), level == self._career.even_level()
        return RungRow(level, who, name, note, LEVEL_RATINGS[level], any(results), even)

    def _achievement(self, achievement: Achievement, matches: list[Summary]) -> AchievementRow:
        earned = self.tr("Earned in %n match(es).", "", len(matches)) if matches else ""
        if matches and matches[0].finished:
            earned += " " + self.tr("First: {date}.").format(date=date_and_time(matches[0].finished))
        return AchievementRow(*AchievementTexts().of(achievement), earned)
