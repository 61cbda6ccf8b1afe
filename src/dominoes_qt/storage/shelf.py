"""Unfinished matches that have made way for others, a file each. None is read until it is listed.

A match is written here before its tab is given to another, and deleted only once it is safe on a tab again. A
crash in between leaves it in both places, and the tab's is then the true one.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from .files import Files
from .saved import ID, Saved


class Shelf:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._folder = files, folder
        self._ids: list[str] | None = None
        self._taken: set[str] = set()

    @property
    def ids(self) -> list[str]:
        """The last to be put here comes first."""
        if self._ids is None:
            times: dict[str, int] = {}
            # One whose file has gone missing still has its spare copy.
            for folder in (self._files.saver.spare(self._folder), self._folder):
                with suppress(OSError):
                    times |= {path.stem: path.stat().st_mtime_ns for path in folder.glob("*.json")}
            self._ids = sorted(filter(ID.fullmatch, times), key=times.__getitem__, reverse=True)
        return self._ids

    def put(self, saved: Saved) -> None:
        self._taken.discard(saved.id)
        self._ids = [saved.id, *(other for other in self.ids if other != saved.id)]
        self._files.write(self._path(saved.id), replace(saved, shelved=datetime.now().astimezone()).text())

    def find(self, match_id: str) -> Saved | None:
        saved = self._files.read(self._path(match_id), Saved.parse)
        if saved is None:
            self._forget(match_id)
        return saved and replace(saved, id=match_id)

    def release(self, match_id: str) -> None:
        """That match, if it is here, has gone elsewhere. `tidy` deletes the file."""
        if match_id in self.ids:
            self._forget(match_id)
            self._taken.add(match_id)
        self.tidy()

    def tidy(self) -> None:
        with suppress(OSError):
            for match_id in list(self._taken) if self._files.all_saved else ():
                self.throw_away(match_id)

    def throw_away(self, match_id: str) -> None:
        self._files.saver.remove(self._path(match_id))
        self._forget(match_id)
        self._taken.discard(match_id)

    def _forget(self, match_id: str) -> None:
        self._ids = [other for other in self.ids if other != match_id]

    def _path(self, match_id: str) -> Path:
        return self._folder / f"{match_id}.json"
