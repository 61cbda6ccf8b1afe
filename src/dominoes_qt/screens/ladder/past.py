"""One person's share of the history, as the ladder counts it."""

from collections.abc import Iterator

from dominoes_qt.history.achievements import Achievement
from dominoes_qt.history.ratings import Career, careers
from dominoes_qt.history.summary import Summary
from dominoes_qt.storage.store import Store


class Past:
    def __init__(self, store: Store, person: str, *, without: str = "") -> None:
        """`without` is the id of a match to leave out."""
        self._store, self._person = store, person
        self._summaries = [summary for summary in store.archive.summaries() if summary.id != without]

    def careers(self) -> dict[str, Career]:
        return careers(
            one for one in self._store.forfeits.applied_to(self._summaries) if list(self._seats(one))
        )

    def achievements(self) -> dict[Achievement, list[Summary]]:
        """With the matches that earned each, oldest first."""
        earned: dict[str, list[Summary]] = {}
        for summary in self._summaries:
            for name, seats in (summary.achieved or {}).items():
                if any(seat in seats for seat in self._seats(summary)):
                    earned.setdefault(name, []).append(summary)
        return {achievement: earned[achievement] for achievement in Achievement if achievement in earned}

    def players(self) -> set[str]:
        """Everybody on the roster who has finished a match."""
        return {person for summary in self._summaries for _, person in self._sitters(summary)}

    def _seats(self, summary: Summary) -> Iterator[int]:
        return (seat for seat, person in self._sitters(summary) if person == self._person)

    def _sitters(self, summary: Summary) -> Iterator[tuple[int, str]]:
        people, roster = summary.people, self._store.roster
        for seat in people:
            if whose := roster.whose(summary.names[seat], summary.persons[seat], alone=len(people) == 1):
                yield seat, whose.id
