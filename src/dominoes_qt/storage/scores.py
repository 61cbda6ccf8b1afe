"""Best totals against the machine, by game, level and person."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from dominoes_qt.history.summary import Summary, beats
from dominoes_qt.rules import Match

from .files import Files, parse_table
from .roster import OWNER


class Scores:
    def __init__(self, files: Files, path: Path) -> None:
        self._files, self._path = files, path
        self.on_clear: Callable[[], None] = lambda: None
        self._stored = files.read_table(path)
        self._stored["best"] = _bests(self._stored)
        for stray in files.strays(path, parse_table):
            for key, total in _bests(stray).items():
                self._raise(key, _total(total))

    def best(self, game: str, level: str, person: str = "") -> int | None:
        return _total(self._stored["best"].get(_key(game, level, person)))

    def offer(self, match: Match) -> bool:
        """Keep the person's total in a finished match if it is a new best, and say whether it was."""
        summary = Summary.of(match)
        seat = match.people[0]
        key, total = _key(summary.game, summary.level, match.seats[seat].person), summary.scores[seat]
        return summary.sets_a_best and self._raise(key, total) and total > 0

    def clear(self) -> None:
        self._stored["best"] = {}
        self._files.write_table(self._path, self._stored)
        self.on_clear()

    def _raise(self, key: str, total: int | None) -> bool:
        best = _total(self._stored["best"].get(key))
        if total is None or not beats(key.partition("/")[0], total, best):
            return False
        self._stored["best"][key] = total
        self._files.write_table(self._path, self._stored)
        return True


def _key(game: str, level: str, person: str) -> str:
    return f"{game}/{level}" if person in ("", OWNER) else f"{game}/{level}/{person}"


def _bests(table: dict[str, Any]) -> dict[str, Any]:
    bests = table.get("best")
    return bests if isinstance(bests, dict) else {}


def _total(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 10_000 else None
