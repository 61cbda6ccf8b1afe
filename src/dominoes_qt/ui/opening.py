"""Opening a record to play on from its last move. The file itself is never written to."""

import logging
from pathlib import Path

from PySide6.QtCore import QObject

from dominoes_qt.records import RecordError, read_file

from .controller import GameController
from .notices import Notice, Notices
from .tables import Tables, tab_for

log = logging.getLogger(__name__)


class Opener(QObject):
    def __init__(self, tables: Tables, game: GameController, notices: Notices) -> None:
        super().__init__()
        self._tables, self._game, self._notices = tables, game, notices

    def open(self, path: Path) -> None:
        try:
            match = read_file(path)
            tab = tab_for(match)
        except RecordError as error:
            log.warning("Cannot open %s: %s", path.name, error)
            text = self.tr("{file}: {cause}.").format(file=path.name, cause=error)
            self._notices.post(Notice(self.tr("That match cannot be opened"), text))
            return
        there = self._tables.saved(tab)
        if there is None or there.winner is not None or there == match:
            self._game.adopt(match)
            return
        text = self.tr("Opening {file} ends the unfinished match on its table.").format(file=path.name)
        self._notices.post(
            Notice(
                self.tr("Replace the match?"),
                text,
                self.tr("Replace it"),
                lambda agreed: self._game.adopt(match) if agreed else self._game.openTab(tab),
            )
        )
