"""What ratings need that the history cannot tell: matches that count as lost, and those that do not count."""

from collections.abc import Callable, Iterable
from time import time

from dominoes_qt.history.summary import Summary
from dominoes_qt.rules import Match

from .archive import checked
from .ledger import Ledger
from .settings import Settings


class Forfeits:
    def __init__(self, ledger: Ledger, settings: Settings) -> None:
        self._ledger, self._settings = ledger, settings
        self.on_loss: Callable[[], None] = lambda: None

    def is_rated(self, match: Match) -> bool:
        """And under way, so that giving it up would lose it."""
        under_way = match.begun and match.winner is None
        return bool(self._settings["ratings"] and under_way and Summary.of(match).is_rated)

    def help_would_lose(self, match: Match) -> bool:
        return self.is_rated(match) and Summary.of(match).margin(match.people[0]) < 0

    def give_up(self, match: Match, match_id: str) -> None:
        if self.is_rated(match):
            rivals = match.rules.side(match.people[0] + 1)
            summary = Summary.of(match, match_id, time())._replace(winner=rivals, hands=len(match.hands))
            self._ledger.note(match_id, lost=list(summary))
            self.on_loss()

    def finish(self, match_id: str) -> None:
        if not self._settings["ratings"]:
            self._ledger.note(match_id, unrated=True)

    def applied_to(self, summaries: Iterable[Summary]) -> list[Summary]:
        """Oldest first."""
        entries = self._ledger.entries
        lost = filter(None, (checked(entry.get("lost")) for entry in entries.values()))
        return sorted(
            [*(one for one in summaries if one.id not in entries), *lost], key=lambda one: one.finished
        )

    def clear(self) -> None:
        self._ledger.drop(*self._ledger.entries)
