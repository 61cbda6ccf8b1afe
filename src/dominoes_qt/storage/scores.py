"""Best totals against the machine, by game, level and person. Where no pips are scored, wins instead."""

from collections.abc import Callable
from pathlib import Path

from dominoes_qt.history.summary import Summary, beats
from dominoes_qt.rules import Match, Rules
from dominoes_qt.rules.games.engines import RoundAnEngine

from .files import Files, parse_table, part_of
from .roster import OWNER


class Scores:
    def __init__(self, files: Files, path: Path) -> None:
        self._files, self._path = files, path
        self.on_clear: Callable[[], None] = lambda: None
        self._stored = files.read_table(path)
        self._stored["best"] = part_of(self._stored, "best")
        for stray in files.strays(path, parse_table):
            for key, total in part_of(stray, "best").items():
                self._raise(key, _total(total))

    def best(self, rules: Rules, level: str, person: str = "") -> int | None:
        return _total(self._stored["best"].get(_key(rules, level, person)))

    def offer(self, match: Match, match_id: str) -> bool:
        """Keep the person's result in a finished match if it is a new best, and say whether it was."""
        summary, rules, seat = Summary.of(match), match.rules, match.people[0]
        key, total = _key(rules, summary.level, match.seats[seat].person), summary.scores[seat]
        if not summary.sets_a_best:
            return False
        if rules.scores_pips:
            return self._raise(key, total) and is_worth_telling(rules, total)
        # After a crash the last match is offered again, and must not be counted twice.
        last = self._stored["last_win"] = part_of(self._stored, "last_win")
        if not summary.won(seat) or last.get(key) == match_id:
            return False
        last[key] = match_id
        return self._raise(key, (_total(self._stored["best"].get(key)) or 0) + 1)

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


def is_worth_telling(rules: Rules, best: int | None) -> bool:
    """Nought is, where the lowest wins."""
    return best is not None and (best > 0 or rules.sign < 0)


def _key(rules: Rules, level: str, person: str) -> str:
    """Round an engine, totals can be compared only at one size of table and length of match."""
    if isinstance(rules, RoundAnEngine):
        level = f"{level}-{rules.seats}x{rules.hands}"
    return f"{rules.game}/{level}" if person in ("", OWNER) else f"{rules.game}/{level}/{person}"


def _total(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 10_000 else None
