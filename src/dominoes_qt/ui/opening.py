"""Finding a record and opening it, to play on from its last move. The file itself is never written to."""

import logging
from contextlib import suppress
from math import ceil
from pathlib import Path

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot

from dominoes_qt.choices import MACHINE_TAB
from dominoes_qt.records import RecordError, read_file
from dominoes_qt.storage.saved import playable

from .lobby import Lobby
from .notices import Notice, Notices
from .review import Review
from .seating import tab_for
from .tables import Tables

PAGE = 30

log = logging.getLogger(__name__)


class Opener(QObject):
    changed = Signal()
    chosen = Signal()
    """A file has been picked or dropped, so the menus should make way."""
    reviewWanted = Signal()

    def __init__(self, tables: Tables, lobby: Lobby, review: Review, notices: Notices, folder: Path) -> None:
        super().__init__()
        self._tables, self._lobby, self._review, self._notices = tables, lobby, review, notices
        self._folder = folder.absolute()
        self._entries: list[dict[str, object]] = []

    folder = Property(str, lambda self: str(self._folder), notify=changed)
    pages = Property(int, lambda self: ceil(len(self._entries) / PAGE), notify=changed)

    @Slot(int, result=list)
    def entries(self, page: int) -> list[dict[str, object]]:
        return self._entries[page * PAGE : (page + 1) * PAGE]

    @Slot(str)
    def pick(self, name: str) -> None:
        """Go into a folder, or open a file. The system's own file dialog could not be worked with a pad."""
        path = self._folder.parent if name == ".." else self._folder / name
        if name and not _is_folder(path):
            self.open(path)
            return
        found: list[Path] = []
        with suppress(OSError):
            found = sorted(
                (p for p in path.iterdir() if not p.name.startswith(".")), key=lambda p: p.name.casefold()
            )
        folders = [p.name for p in found if _is_folder(p)]
        records = [p.name for p in found if p.suffix.lower() == ".json" and p.name not in folders]
        self._folder = path
        self._entries = [{"key": "..", "text": self.tr("Up one folder"), "note": ""}]
        self._entries += [{"key": name, "text": name, "note": ""} for name in records]
        self._entries += [{"key": name, "text": name, "note": self.tr("Folder")} for name in folders]
        self.changed.emit()

    @Slot(QUrl)
    def openDropped(self, url: QUrl) -> None:
        if url.isLocalFile():
            self.open(Path(url.toLocalFile()))

    def open(self, path: Path) -> None:
        try:
            match = playable(read_file(path))
        except RecordError as error:
            log.warning("Cannot open %s: %s", path.name, error)
            text = self.tr("{file}: {cause}.").format(file=path.name, cause=error)
            self._notices.post(Notice(self.tr("That match cannot be opened"), text))
            return
        self.chosen.emit()
        tab = tab_for(match)
        there = self._tables.saved(tab)
        if there is None or there.winner is not None or there == match:
            self._lobby.adopt(match)
            return
        if match.winner is not None:
            # There is nothing to play on, so the match under way need not make room.
            self._lobby.openTab(self._tables.tab)
            self._review.begin(match)
            self.reviewWanted.emit()
            return
        where = self.tr("against the machine") if tab == MACHINE_TAB else self.tr("for {count} players")
        text = self.tr("Opening {file} ends the unfinished match {where}, which stands at {scores}.").format(
            file=path.name, where=where.format(count=tab), scores=" – ".join(map(str, there.scores))
        )
        self._notices.post(
            Notice(
                self.tr("Replace the match?"),
                text,
                agree=self.tr("Replace it"),
                refuse=self.tr("Keep this match"),
                answered=lambda agreed: self._lobby.adopt(match) if agreed else self._lobby.openTab(tab),
            )
        )


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
