"""Reading and writing that never stops the game and never destroys what it cannot read."""

import json
import logging
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QIODevice, QObject, QSaveFile, Signal

from dominoes_qt.records import MAX_BYTES
from dominoes_qt.records.text import parse_json

FORMAT = 1

log = logging.getLogger(__name__)
T = TypeVar("T")


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file, data = QSaveFile(str(path)), text.encode(errors="replace")
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise OSError(file.errorString())


def unused_name(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


class Files(QObject):
    trouble = Signal(str)
    """One sentence for the player."""

    def __init__(self) -> None:
        super().__init__()
        self._unsaved: dict[Path, str] = {}
        self._untouchable: set[Path] = set()

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if there is no such file, or it cannot be used."""
        try:
            with path.open("rb") as file:
                return parse(file.read(MAX_BYTES + 1))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            log.warning("Cannot use %s: %s", path.name, error)
            self._set_aside(path)
            return None

    def write(self, path: Path, text: str) -> None:
        """Also retries whatever failed before. The player hears of the first failure only."""
        if path in self._untouchable:
            return
        warned = bool(self._unsaved)
        self._unsaved[path] = text
        for waiting, content in list(self._unsaved.items()):
            try:
                write_atomically(waiting, content)
            except OSError as error:
                if not warned:
                    log.warning("Cannot save %s: %s", waiting.name, error)
                    self.trouble.emit(self.tr("The game cannot be saved just now. You can play on."))
            else:
                del self._unsaved[waiting]

    def read_table(self, path: Path) -> dict[str, Any]:
        return self.read(path, _parse_table) or {}

    def write_table(self, path: Path, table: dict[str, Any]) -> None:
        self.write(path, json.dumps({"format": FORMAT} | table, ensure_ascii=False, indent=2) + "\n")

    def _set_aside(self, path: Path) -> None:
        try:
            kept = path.rename(unused_name(path.with_stem(f"{path.stem}-unreadable")))
        except OSError:
            self._untouchable.add(path)
            kept = path
        sentence = self.tr("{file} could not be read, so it starts afresh. The old file is kept as {kept}.")
        self.trouble.emit(sentence.format(file=path.name, kept=kept.name))


def _parse_table(data: bytes) -> dict[str, Any]:
    table = parse_json(data)
    if not isinstance(table, dict) or table.get("format") != FORMAT:
        raise ValueError(f"not an object in format {FORMAT}")
    return table
