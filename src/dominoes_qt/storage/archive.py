"""Finished matches, a file each. Nothing here is read at launch.

Replaying thousands of records would be slow, so their summaries are cached, a line each. The records are the
truth: a line without its record is ignored, and a record without its line is replayed.
"""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from dominoes_qt.history.achievements import achieved
from dominoes_qt.history.summary import Summary
from dominoes_qt.rules import GAMES

from .files import Files
from .saved import ID, LATEST, Saved

SHAPE = [str, float, str, bool, list, list, list, list, int, bool, bool, int, list, list]


class Archive:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._folder = files, folder
        self._cache = folder / "summaries.jsonl"
        self._summaries: dict[str, Summary] = {}
        self._unread: list[str] | None = None

    def add(self, saved: Saved) -> None:
        self._files.write(self._path(saved.id), saved.text())
        self._remember(saved)

    def add_once(self, saved: Saved) -> None:
        if saved.match.winner is not None and not self.find(saved.id):
            self.add(saved)

    def note_accuracy(self, match_id: str, accuracy: list[int | None]) -> None:
        """The first stands, since a later version's coach may judge otherwise."""
        if (saved := self.find(match_id)) and not saved.accuracy:
            self.add(replace(saved, accuracy=accuracy))

    def find(self, match_id: str) -> Saved | None:
        saved = self._files.read(self._path(match_id), Saved.parse)
        if saved is None or saved.match.winner is None:
            self._summaries.pop(match_id, None)
            return None
        return replace(saved, id=match_id)

    def summaries(self) -> list[Summary]:
        """Oldest first. Complete once `catch_up` has nothing left to do."""
        self._load()
        return sorted(self._summaries.values(), key=lambda summary: summary.finished)

    def catch_up(self, most: int) -> int:
        """Replay some of the records that the cache lacks, and say how many remain."""
        unread = self._load()
        for _ in range(min(most, len(unread))):
            if saved := self.find(unread.pop()):
                self._remember(saved)
        return len(unread)

    def clear(self) -> None:
        self._files.saver.remove(self._folder)
        self._summaries, self._unread = {}, None

    def _path(self, match_id: str) -> Path:
        return self._folder / f"{match_id}.json"

    def _remember(self, saved: Saved) -> None:
        summary = Summary.of(saved.match, saved.id, saved.finished.timestamp() if saved.finished else 0.0)
        accuracy = [-1 if one is None else one for one in saved.accuracy]
        summary = summary._replace(accuracy=accuracy, achieved=achieved(saved.match))
        self._summaries[saved.id] = summary
        if self._files.writable:
            # The newline comes first, to shut off a line that a crash cut short.
            with suppress(OSError), self._cache.open("a", encoding="ascii") as cache:
                cache.write("\n" + json.dumps(summary))

    def _load(self) -> list[str]:
        if self._unread is None:
            names: set[str] = set()
            with suppress(OSError):
                names = {path.stem for path in self._folder.glob("*.json")}
            stored = set(filter(ID.fullmatch, names))
            for match_id in {found[0] for found in map(ID.match, names - stored) if found}:
                for stray in self._files.strays(self._path(match_id), Saved.parse):
                    self.add_once(replace(stray, id=match_id))
            with suppress(OSError), self._cache.open("rb") as cache:
                cached = (summary for summary in map(_parse_line, cache) if summary and summary.id in stored)
                self._summaries = {summary.id: summary for summary in cached} | self._summaries
            whole = {summary.id for summary in self._summaries.values() if summary.achieved is not None}
            self._unread = list(stored - whole)
        return self._unread


def _parse_line(line: bytes) -> Summary | None:
    try:
        return checked(json.loads(line))
    except (ValueError, RecursionError):
        return None


def checked(stored: Any) -> Summary | None:
    """A summary, from the list that JSON makes of one."""
    try:
        summary = Summary(*stored)
    except TypeError:
        return None
    if list(map(type, summary[:-1])) != SHAPE or summary.game not in GAMES:
        return None
    earned = summary.achieved
    if not (earned is None or (type(earned) is dict and set(map(type, earned.values())) <= {list})):
        return None
    if not (0 <= summary.finished < LATEST and summary.hands > 0):
        return None
    seats = len(summary.names)
    if list(map(type, summary.accuracy)) not in ([], [int] * seats):
        return None
    summary = summary._replace(persons=summary.persons or [""] * seats)
    columns = (summary.names, summary.levels, summary.scores, summary.hands_won, summary.persons)
    expected = [[kind] * seats for kind in (str, str, int, int, str)]
    return summary if seats > 1 and [list(map(type, column)) for column in columns] == expected else None
