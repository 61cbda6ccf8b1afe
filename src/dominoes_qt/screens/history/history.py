"""Past matches and what they add up to, for the History screen."""

from datetime import datetime
from math import ceil

from PySide6.QtCore import Property, QDateTime, QLocale, QObject, QTimer, Signal, Slot

from dominoes_qt.history.statistics import Rivalry, Standing, rivalries, standings
from dominoes_qt.history.summary import Summary
from dominoes_qt.records import MAX_BYTES, clean_name, write_record
from dominoes_qt.rules import DEFAULT_GAME
from dominoes_qt.screens.common.exporter import Exporter
from dominoes_qt.screens.review.review import Review
from dominoes_qt.storage.store import Store
from dominoes_qt.text.games import GameTexts
from dominoes_qt.text.names import Names

PAGE = 12
MOST_RIVALRIES = 36
REPLAYS_AT_A_TIME = 12


class History(QObject):
    changed = Signal()
    cleared = Signal()
    progressed = Signal()

    def __init__(self, store: Store, review: Review) -> None:
        super().__init__()
        self._store, self._archive, self._review = store, store.archive, review
        self._exporter, self._names, self._games = Exporter(store), Names(), GameTexts()
        self._newest_first: list[Summary] = []
        self._standings: list[dict[str, object]] = []
        self._rivalries: list[dict[str, object]] = []
        self._unread = self._to_read = 0
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._catch_up)

    standings = Property(list, lambda self: self._standings, notify=changed)
    rivalries = Property(list, lambda self: self._rivalries, notify=changed)
    pages = Property(int, lambda self: ceil(len(self._newest_first) / PAGE), notify=changed)
    unread = Property(int, lambda self: self._unread, notify=progressed)
    toRead = Property(int, lambda self: self._to_read, notify=progressed)
    """Matches still being read after the cache of summaries was lost, and how many there were at first."""

    @Slot()
    def refresh(self) -> None:
        self._to_read = self._archive.catch_up(0)
        self._unread = self._archive.catch_up(REPLAYS_AT_A_TIME)
        self.progressed.emit()
        summaries = [self._named(summary) for summary in self._archive.summaries()]
        self._newest_first = summaries[::-1]
        self._standings = [self._standing(standing) for standing in standings(summaries)]
        self._rivalries = [self._rivalry(rivalry) for rivalry in rivalries(summaries)[:MOST_RIVALRIES]]
        self.changed.emit()
        if self._unread:
            self._timer.start()

    @Slot(int, result=list)
    def matches(self, page: int) -> list[dict[str, object]]:
        return [self._match(summary) for summary in self._newest_first[page * PAGE : (page + 1) * PAGE]]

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
        self.cleared.emit()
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

    def _standing(self, standing: Standing) -> dict[str, object]:
        def share(won: int, played: int) -> str:
            return self.tr("{won} of {played}").format(won=won, played=played)

        title = self.tr("{game}, against the {level} machine")
        if standing.seats > 2:
            title = self.tr("{game} for {seats}, against machines up to {level}")
        level = self._names.level(standing.level)
        return {
            "title": title.format(game=self._games.of(standing.game).name, level=level, seats=standing.seats),
            "margins": standing.margins,
            "figures": [
                [self.tr("Matches won"), share(standing.matches_won, standing.matches)],
                [self.tr("Hands won"), share(standing.hands_won, standing.hands)],
                [self.tr("Points a hand"), QLocale().toString(standing.points / standing.hands, "f", 1)],
                [self.tr("Best score"), "–" if standing.best is None else str(standing.best)],
                [self.tr("Winning streak"), str(standing.streak)],
                [self.tr("Longest streak"), str(standing.longest_streak)],
            ],
        }

    def _rivalry(self, rivalry: Rivalry) -> dict[str, object]:
        (one, other), wins, points = rivalry.names, rivalry.wins, rivalry.points
        text = self.tr("Matches together: {matches}. Points: {one} to {other}.")
        facts = {"one": one, "other": other, "won": wins[0], "lost": wins[1]}
        return {
            "heading": self.tr("{one} against {other}: {won} – {lost}").format(**facts),
            "spokenHeading": self.tr("{one} against {other}: {won} to {lost}").format(**facts),
            "text": text.format(matches=rivalry.matches, one=points[0], other=points[1]),
        }

    def _match(self, summary: Summary) -> dict[str, object]:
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
        return {"key": summary.id, "text": ", ".join(sides), "note": ", ".join(filter(None, notes))}
