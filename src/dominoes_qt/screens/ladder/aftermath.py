"""What a finished match has done to the rating, what it achieved, and whom to play next."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.history.ratings import Career
from dominoes_qt.history.summary import Summary
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.platform.voice import Voice
from dominoes_qt.rules import LEVELS, Match
from dominoes_qt.screens.common.reading import REPLAYS_AT_A_TIME
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.session.characters import cast
from dominoes_qt.session.moment import Beat, Phase
from dominoes_qt.storage.store import Store
from dominoes_qt.text.achievements import AchievementTexts
from dominoes_qt.text.coaching import signed
from dominoes_qt.text.names import Names

from .past import Past


@qml_singleton
class Aftermath(QObject):
    changed = Signal()

    def __init__(self, tabs: Tabs, store: Store, voice: Voice) -> None:
        super().__init__()
        self._tabs, self._store, self._voice, self._names = tabs, store, voice, Names()
        self._news, self._level = "", ""
        store.settings.watch(self._follow_the_language)

    def _offer(self) -> str:
        match, level = self._tabs.match, self._level
        if not level or match.winner is None:
            return ""
        won, name = Summary.of(match).won(match.people[0]), self._animal(level)
        if len(match.seats) > 2:
            return self.tr("Tougher rivals") if won else self.tr("Gentler rivals")
        return (self.tr("Try {name}, tougher") if won else self.tr("Try {name}, gentler")).format(name=name)

    news = Property(str, lambda self: self._news, notify=changed)
    offer = Property(str, _offer, notify=changed)

    @Slot()
    def takeTheOffer(self) -> None:
        self._tabs.start(self._tabs.saves.seating.against(self._tabs.match, self._level))

    @Slot(Beat)
    def follow(self, beat: Beat) -> None:
        if beat.moment.phase is Phase.FINISHED:
            self._sum_up()
            self._voice.mention(self._news)

    def _follow_the_language(self, setting: str) -> None:
        if setting == "language" and self._tabs.property("seated") and self._tabs.match.winner is not None:
            self._sum_up()

    def _sum_up(self) -> None:
        match, self._news, self._level = self._tabs.match, "", ""
        summary, said, even = Summary.of(match), list[str](), ""
        # Until the whole history has been read, nothing can be called new.
        for seat in () if self._store.archive.catch_up(REPLAYS_AT_A_TIME) else match.people:
            sitter, alone = match.seats[seat], len(match.people) == 1
            if person := self._store.roster.whose(sitter.name, sitter.person, alone=alone):
                now, before = (Past(self._store, person.id, without=key) for key in ("", self._tabs.match_id))
                if summary.is_rated and self._store.settings["ratings"]:
                    even = self._rate(match, now, before, said)
                said += self._achievements(match, seat, now, before)
        if len(match.people) == 1:
            self._level = _next_level(summary, even)
        self._news = " ".join(said)
        self.changed.emit()

    def _rate(self, match: Match, now: Past, before: Past, said: list[str]) -> str:
        """Returns the level of an even contest."""
        rules = match.rules
        career, was = (past.careers().get(rules.game, Career()) for past in (now, before))
        level = career.even_level(match.levels[(match.people[0] + 2) % rules.seats] * rules.teams)
        text = self.tr("Rating {rating} ({change}). {name} is an even contest for you.")
        if career.matches > was.matches:
            said.append(
                text.format(
                    rating=career.rating, change=signed(career.rating - was.rating), name=self._animal(level)
                )
            )
        return level

    def _achievements(self, match: Match, seat: int, now: Past, before: Past) -> list[str]:
        known = before.achievements()
        new = [AchievementTexts().of(one)[0] for one in now.achievements() if one not in known]
        text = (
            self.tr("Achieved: {feats}.") if len(match.people) == 1 else self.tr("{name} achieved: {feats}.")
        )
        return [text.format(name=self._names.seated(match.seats)[seat], feats=", ".join(new))] if new else []

    def _animal(self, level: str) -> str:
        return self._names.character(cast(["Machine"], [level])[0])


def _next_level(summary: Summary, even: str) -> str:
    """The even contest, if it lies the way that the match went. With no rating, one step that way."""
    rung, way = LEVELS.index(summary.level), 1 if summary.won(summary.people[0]) else -1
    wanted = LEVELS.index(even) if even else rung + way
    return LEVELS[wanted] if (wanted - rung) * way > 0 and 0 <= wanted < len(LEVELS) else ""
