"""Reading and writing the data folder, without stopping the game or destroying what cannot be read."""

import json
import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from dominoes_qt.records import MAX_BYTES, NewerRecordError, RecordError
from dominoes_qt.records.text import parse_json

from .disk import unused_name, write_atomically
from .lock import Lock

FORMAT = 1
RETRY_MS, SPARE_MS = 5000, 50
STAND_IN = "-meanwhile"

log = logging.getLogger(__name__)
T = TypeVar("T")


class Files(QObject):
    trouble = Signal(str)
    """One sentence for the player."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._lock = folder, Lock(folder)
        self._unsaved: dict[Path, bytes] = {}
        self._spares_due: dict[Path, bytes] = {}
        self._left_alone: set[Path] = set()
        self._not_found: set[Path] = set()
        self._warned = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)
        # A move must be on the disk before it is shown, but its spare copy can follow.
        self._sparing = QTimer(self, singleShot=True, interval=SPARE_MS)
        self._sparing.timeout.connect(self.write_spares)

    @property
    def writable(self) -> bool:
        return self._lock.hold()

    @property
    def all_saved(self) -> bool:
        return not (self._unsaved or self._lock.second_copy)

    def open(self) -> None:
        if not self.writable and self._lock.second_copy:
            self.trouble.emit(self.tr("Dominoes is already open, so nothing played in this window is saved."))

    def close(self) -> None:
        self.flush()
        self.write_spares()
        self._retry.stop()
        self._lock.release()

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if there is no such file, or neither it nor its spare copy can be used."""
        path = self._in_use(path)
        try:
            return parse(self._unsaved.get(path) or _contents(path))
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
        path = self._in_use(path)
        # Files reach the disk in the order of their last change, which is what a crash is reasoned from.
        self._unsaved.pop(path, None)
        self._unsaved[path] = text.encode(errors="replace")
        self.flush()

    @Slot()
    def flush(self) -> None:
        """Write all that is waiting. A failure is told once, and tried again until it works."""
        try:
            for path, data in list(self._unsaved.items()):
                if not self.writable:
                    raise OSError("the folder cannot be locked")
                self._keep_if_it_turned_up(path, data)
                write_atomically(path, data)
                del self._unsaved[path]
                self._not_found.discard(path)
                self._spares_due[path] = data
                if not self._sparing.isActive():
                    self._sparing.start()
        except OSError as error:
            self._failed(error)
        else:
            self._warned = False

    @Slot()
    def write_spares(self) -> None:
        while self._spares_due:
            path, data = self._spares_due.popitem()
            with suppress(OSError):
                write_atomically(self._spare(path), data, durable=False)

    def remove_folder(self, folder: Path) -> None:
        self.write_spares()
        self._unsaved = {path: data for path, data in self._unsaved.items() if path.parent != folder}
        if self.writable:
            # The spare first, or a crash in between would bring it all back.
            for doomed in (self._spare(folder), folder):
                shutil.rmtree(doomed, ignore_errors=True)

    def read_table(self, path: Path) -> dict[str, Any]:
        return self.read(path, _parse_table) or {}

    def write_table(self, path: Path, table: dict[str, Any]) -> None:
        self.write(path, json.dumps({"format": FORMAT} | table, ensure_ascii=False, indent=2) + "\n")

    def _in_use(self, path: Path) -> Path:
        while path in self._left_alone:
            path = path.with_stem(path.stem + STAND_IN)
        return path

    def _spare(self, path: Path) -> Path:
        return self._folder / "spare" / path.relative_to(self._folder)

    def _failed(self, error: OSError) -> None:
        if self._lock.second_copy:
            return
        self._retry.start()
        if not self._warned:
            self._warned = True
            log.warning("Cannot save: %s", error)
            self.trouble.emit(self.tr("The game cannot be saved just now. You can play on."))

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
        self._not_found.add(path)
        spare, value = self._good_copy(path, parse)
        if spare:
            self.trouble.emit(
                self.tr("{file} was missing, so its last good copy is used.").format(file=path.name)
            )
            self._unsaved[path] = spare
            self.flush()
        return value

    def _keep_if_it_turned_up(self, path: Path, data: bytes) -> None:
        """A folder that was away, such as on a drive unplugged, may come back with a file never read."""
        if path in self._not_found and path.exists() and _contents(path) != data:
            kept = unused_name(path.with_stem(f"{path.stem}-found"))
            shutil.copyfile(path, kept)
            self._not_found.discard(path)
            sentence = self.tr("An earlier {file} has turned up, and is kept as {kept}.")
            self.trouble.emit(sentence.format(file=path.name, kept=kept.name))

    def _good_copy(self, path: Path, parse: Callable[[bytes], T]) -> tuple[bytes, T | None]:
        try:
            spare = _contents(self._spare(path))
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
            if not self.writable:
                raise OSError("the folder cannot be locked")
            path.rename(kept)
            if spare:
                write_atomically(path, spare)
        except OSError:
            if not kept.exists():
                self._left_alone.add(path)
                kept = path
        self.trouble.emit(sentence.format(file=path.name, kept=kept.name))
        return value


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _parse_table(data: bytes) -> dict[str, Any]:
    table = parse_json(data)
    if not isinstance(table, dict) or type(table.get("format")) is not int or table["format"] < FORMAT:
        raise RecordError(f"not an object in format {FORMAT}")
    if table["format"] > FORMAT:
        raise NewerRecordError(f"format {table['format']}")
    return table
