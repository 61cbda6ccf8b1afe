"""Replacing a file so that a crash at any instant leaves the old one or the new one, whole."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Durable means on the disk before this returns. QSaveFile leaves the rename unsynced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # One name will do, as only the holder of the lock writes; and a crash then leaves no litter behind.
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def unused_name(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot sync a folder. The file is in place all the same.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
