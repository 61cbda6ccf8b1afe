"""The files of the data folder, read without stopping the game or destroying what cannot be read."""

import json
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from dominoes_qt.records import NewerRecordError, RecordError
from dominoes_qt.records.text import parse_json

from .disk import MAX_STORED, contents, patiently, unused_name, write_atomically
from .saver import FOUND, Saver

FORMAT = 1
STAND_IN = "-meanwhile"
STAND_INS, STRAYS = f"({STAND_IN})+", rf"({STAND_IN}|{FOUND}(-\d+)?)+"
"""How the names end: of what was written in a file's place; and of those, or what turned up in it."""

log = logging.getLogger(__name__)
T = TypeVar("T")


class Files(QObject):
    trouble = Signal(str)
    """One sentence for the player."""

    def __init__(self, saver: Saver) -> None:
        super().__init__()
        self.saver = saver
        saver.trouble.connect(self.trouble)
        self._left_alone: set[Path] = set()

    @property
    def writable(self) -> bool:
        return self.saver.lock.hold()

    @property
    def all_saved(self) -> bool:
        return not (self.saver.unsaved or self.saver.lock.second_copy)

    def open(self) -> None:
        if not self.writable and self.saver.lock.second_copy:
            self.trouble.emit(self.tr("Dominoes is already open, so nothing played in this window is saved."))

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if there is no such file, or neither it nor its spare copy can be used."""
        path = self._in_use(path)
        try:
            return parse(self.saver.unsaved.get(path) or contents(path))
        except (FileNotFoundError, NotADirectoryError):
            return self._restore(path, parse)
        except NewerRecordError as error:
            sentence = self.tr("{file} is from a newer version of Dominoes, so it is left as it is.")
            return self._leave_alone(path, parse, sentence, error)
        except OSError as error:
            return self._leave_alone(
                path, parse, self.tr("{file} cannot be read, so it is left as it is."), error
            )
        except RecordError as error:
            log.warning("%s is damaged: %s", path.name, error)
            return self._recover(path, parse)

    def write(self, path: Path, text: str) -> None:
        self.saver.write(self._in_use(path), text.encode(errors="replace"))

    def read_table(self, path: Path) -> dict[str, Any]:
        return self.read(path, parse_table) or {}

    def write_table(self, path: Path, table: dict[str, Any]) -> None:
        self.write(path, json.dumps({"format": FORMAT} | table, ensure_ascii=False, indent=2) + "\n")

    def strays(self, path: Path, parse: Callable[[bytes], T], endings: str = STRAYS) -> Iterator[T]:
        """What lies beside `path` under such names, once `path` itself can be used.

        Each is deleted when the caller comes back for the next, if all that it wrote is on the disk by then.
        """
        beside: list[Path] = []
        with suppress(OSError):
            beside = sorted(path.parent.glob(f"{path.stem}-*.json"))
        for stray in (file for file in beside if re.fullmatch(endings, file.stem.removeprefix(path.stem))):
            self.read(path, parse)
            if path in self._left_alone or not self.writable:
                return
            try:
                yield parse(contents(stray))
                if self.all_saved:
                    self.saver.remove(stray)
            except (OSError, RecordError) as error:
                log.info("Leaving %s alone: %s", stray.name, error)

    def _in_use(self, path: Path) -> Path:
        while path in self._left_alone:
            path = path.with_stem(path.stem + STAND_IN)
        return path

    def _leave_alone(
        self, path: Path, parse: Callable[[bytes], T], sentence: str, error: Exception
    ) -> T | None:
        """Use a file beside it instead, so that what is played meanwhile is still kept."""
        log.warning("Leaving %s alone: %s", path.name, error)
        if isinstance(error, OSError) and path.stem.endswith(STAND_IN):
            # It is the folder that cannot be read, and no other name will do better.
            return None
        self.trouble.emit(sentence.format(file=path.name))
        self._left_alone.add(path)
        return self.read(path, parse)

    def _restore(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        self.saver.note_missing(path)
        spare, value = self._good_copy(path, parse)
        if spare:
            self.trouble.emit(
                self.tr("{file} was missing, so its last good copy is used.").format(file=path.name)
            )
            self.saver.write(path, spare)
        return value

    def _good_copy(self, path: Path, parse: Callable[[bytes], T]) -> tuple[bytes, T | None]:
        try:
            spare = contents(self.saver.spare(path))
            return spare, parse(spare)
        except (OSError, RecordError):
            return b"", None

    def _recover(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        kept = unused_name(path.with_stem(f"{path.stem}-damaged"))
        spare, value = self._good_copy(path, parse)
        if spare:
            sentence = self.tr("{file} was damaged and is set aside as {kept}; its last good copy is used.")
        else:
            sentence = self.tr("{file} was damaged and is set aside as {kept}; it had no good copy.")
        try:
            self.saver.lock.require()
            patiently(partial(path.rename, kept))
            if spare:
                write_atomically(path, spare)
        except OSError:
            if not kept.exists():
                self._left_alone.add(path)
                kept = path
        self.trouble.emit(sentence.format(file=path.name, kept=kept.name))
        return value


def parse_table(data: bytes) -> dict[str, Any]:
    table = parse_json(data, MAX_STORED)
    if not isinstance(table, dict) or type(table.get("format")) is not int or table["format"] < FORMAT:
        raise RecordError(f"not an object in format {FORMAT}")
    if table["format"] > FORMAT:
        raise NewerRecordError(f"format {table['format']}")
    return table


def part_of(table: dict[str, Any], key: str) -> dict[str, Any]:
    """Empty if anything else is there."""
    part = table.get(key)
    return part if isinstance(part, dict) else {}
