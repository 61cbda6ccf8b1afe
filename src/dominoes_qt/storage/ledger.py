"""A file of entries, each under its key. It is read when it is first wanted."""

import json
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from .files import Files, parse_table, part_of


class Ledger:
    def __init__(self, files: Files, path: Path) -> None:
        self._files, self._path = files, path

    @property
    def entries(self) -> Mapping[str, dict[str, Any]]:
        """One that this version cannot read stays in the file."""
        return {key: entry for key, entry in self._table["entries"].items() if isinstance(entry, dict)}

    def get(self, key: str) -> dict[str, Any]:
        return entry if isinstance(entry := self._table["entries"].get(key), dict) else {}

    def note(self, key: str, **facts: object) -> None:
        """Beside what the entry has already."""
        if self.get(key) | facts != self._table["entries"].get(key):
            self._table["entries"][key] = self.get(key) | facts
            self._files.write_table(self._path, self._table)

    def drop(self, *keys: str) -> None:
        if keys:
            for key in keys:
                del self._table["entries"][key]
            self._files.write_table(self._path, self._table)

    @cached_property
    def _table(self) -> dict[str, Any]:
        table = self._files.read_table(self._path)
        entries = table["entries"] = part_of(table, "entries")
        for stray in self._files.strays(self._path, parse_table):
            for key, entry in part_of(stray, "entries").items():
                # Entries grow as they are played on, so the longer is the later.
                entries[key] = max(entries.get(key, entry), entry, key=lambda one: len(json.dumps(one)))
            self._files.write_table(self._path, table)
        return table
