"""Past matches and what they add up to, for the History screen."""

from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import Property, QDateTime, QLocale, QObject, QTimer, Signal, Slot

from dominoes_qt.history.statistics import Rivalry, Standing, rivalries, standings
from dominoes_qt.history.summary import Summary
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.rows import PassageRow, Rows, model, row
from dominoes_qt.records import MAX_BYTES, clean_name, write_record
from dominoes_qt.rules import DEFAULT_GAME
from dominoes_qt.screens.common.exporter import Exporter
from dominoes_qt.screens.common.pager import EntryRow, Pager
from dominoes_qt.screens.review.review import Review
from dominoes_qt.storage.store import Store
from dominoes_qt.text.games import GameTexts
from dominoes_qt.text.names import Names

PAGE = 12
MOST_RIVALRIES = 36
REPLAYS_AT_A_TIME = 12


@row
class StandingRow(NamedTuple):
    title: str
    labels: list[str]
    figures: list[str]
    margins: list[int]


@qml_singleton
class History(QObject):
    progressed = Signal()

    def __init__(self, store: Store, review: Review) -> None:
        super().__init__()
        self._store, self._archive, self._review = store, store.archive, review
        self._exporter, self._names, self._games = Exporter(store), Names(), GameTexts()
        self._standings, self._rivalries = Rows[StandingRow](self), Rows[PassageRow](self)
        self._matches = Pager(self, PAGE, self._match)
        self._unread = self._to_read = 0
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._catch_up)

    standings, rivalries = model("_standings"), model("_rivalries")
    matches = Property(Pager, lambda self: self._matches, constant=True)
    unread = Property(int, lambda self: self._unread, notify=progressed)
    toRead = Property(int, lambda self: self._to_read, notify=progressed)
    """Matches still being read after the cache of summaries was lost, and how many there were at first."""

    @Slot()
    def refresh(self) -> None:
        self._to_read = self._archive.catch_up(0)
        self._unread = self._archive.catch_up(REPLAYS_AT_A_TIME)
        self.progressed.emit()
        summaries = [self._named(summary) for summary in self._archive.summaries()]
        self._matches.fill(summaries[::-1])
        self._standings.replace(list(map(self._standing, standings(summaries))))
        self._rivalries.replace(list(map(self._rivalry, rivalries(summaries)[:MOST_RIVALRIES])))
        if self._unread:
            self._timer.start()

    @Slot(str, result=bool)
    def review(self, match_id: str) -> bool:
        saved = self._archive.find(match_id)
        if saved:
            self._review.begin(saved.match)
        return saved is not None

    @Slot(str, result=str)
    def save(self, match_id: str) -> str:
        saved = self._archive.find(match_id)
        if saved is None:
            return self.tr("That match can no longer be read.")
        name = f"dominoes-{saved.finished or datetime.now():%Y-%m-%d-%H%M}.json"
        record = write_record(saved.match)
        if len(record.encode()) > MAX_BYTES:
            return self.tr("That match is too long to export: the file could not be opened again.")
        return self._exporter.save(name, record)

    @Slot(result=str)
    def clear(self) -> str:
        """Says what came of it."""
        try:
            self._archive.clear()
        except OSError as error:
            return self.tr("The history could not be deleted: {cause}.").format(
                cause=self._exporter.cause(error)
            )
        self._store.scores.clear()
        self.refresh()
        return self.tr("The history and your best scores are deleted.")

    @Slot()
    def stop(self) -> None:
        self._timer.stop()

    @Slot()
    def _catch_up(self) -> None:
        self._unread = self._archive.catch_up(REPLAYS_AT_A_TIME)
        if self._unread:
            self.progressed.emit()
            self._timer.start()
        else:
            self.refresh()

    def _named(self, summary: Summary) -> Summary:
        # The cache may hold a name as an earlier version took it.
        return summary._replace(
            names=self._names.at_table(list(map(clean_name, summary.names)), summary.levels)
        )

    def _standing(self, standing: Standing) -> StandingRow:
        def share(won: int, played: int) -> str:
            return self.tr("{won} of {played}").format(won=won, played=played)

        title = self.tr("{game}, against the {level} machine")
        if standing.seats > 2:
            title = self.tr("{game} for {seats}, against machines up to {level}")
        level = self._names.level(standing.level)
        figures = {
            self.tr("Matches won"): share(standing.matches_won, standing.matches),
            self.tr("Hands won"): share(standing.hands_won, standing.hands),
            self.tr("Points a hand"): QLocale().toString(standing.points / standing.hands, "f", 1),
            self.tr("Best score"): "–" if standing.best is None else str(standing.best),
            self.tr("Winning streak"): str(standing.streak),
            self.tr("Longest streak"): str(standing.longest_streak),
        }
        title = title.format(game=self._games.of(standing.game).name, level=level, seats=standing.seats)
        return StandingRow(title, list(figures), list(figures.values()), standing.margins)

    def _rivalry(self, rivalry: Rivalry) -> PassageRow:
        (one, other), wins, points = rivalry.names, rivalry.wins, rivalry.points
        text = self.tr("Matches together: {matches}. Points: {one} to {other}.")
        facts = {"one": one, "other": other, "won": wins[0], "lost": wins[1]}
        return PassageRow(
            self.tr("{one} against {other}: {won} – {lost}").format(**facts),
            text.format(matches=rivalry.matches, one=points[0], other=points[1]),
            spoken_heading=self.tr("{one} against {other}: {won} to {lost}").format(**facts),
        )

    def _match(self, summary: Summary) -> EntryRow:
        sides = [
            f"{self._names.both([summary.names[seat] for seat in side])} ({summary.scores[side[0]]})"
            for side in sorted(summary.sides, key=lambda side: -summary.margin(side[0]))
        ]
        when = QDateTime.fromSecsSinceEpoch(int(summary.finished))
        notes = [
            QLocale().toString(when, "d MMM yyyy, HH:mm") if summary.finished else self.tr("date unknown"),
            self.tr("%n hand(s)", "", summary.hands),
            self._names.level(summary.level),
            self._games.of(summary.game).name if summary.game != DEFAULT_GAME else "",
            "" if summary.standard else self.tr("house rules"),
            self.tr("assisted") if summary.assisted else "",
        ]
        return EntryRow(summary.id, ", ".join(sides), ", ".join(filter(None, notes)))
