"""Opening a record, to play on from its last move. The file itself is never written to."""

import logging
from functools import reduce
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.records import RecordError, isolated, read_file
from dominoes_qt.rules import Match
from dominoes_qt.screens.common.notices import Notice, Notices
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.screens.review.review import Review
from dominoes_qt.storage.choices import MACHINE_TAB
from dominoes_qt.storage.saved import playable
from dominoes_qt.storage.seating import tab_for

log = logging.getLogger(__name__)


@qml_singleton
class Opener(QObject):
    chosen = Signal()
    """A file has been picked or dropped, so the menus should make way."""
    reviewWanted = Signal()

    def __init__(self, tabs: Tabs, review: Review, notices: Notices) -> None:
        super().__init__()
        self._saves, self._tabs, self._review, self._notices = tabs.saves, tabs, review, notices

    @Slot(QUrl)
    def openUrl(self, url: QUrl) -> None:
        if url.isLocalFile():
            self.open(Path(url.toLocalFile()))

    def arrive(self, tab: str | None, file: Path | None) -> str:
        """Go where the flags say. Gives what is wrong with the file, if anything."""
        if tab and not self._tabs.property("seated"):
            self._saves.select(tab)
        fault = self.open(file) if file else ""
        if tab and (fault or not file or not self._tabs.property("seated")):
            self._tabs.openTab(tab)
        return fault

    def open(self, path: Path) -> str:
        try:
            match = playable(read_file(path))
        except RecordError as error:
            log.warning("Cannot open %s: %s", path.name, error)
            text = self.tr("{file}: {cause}.").format(file=isolated(path.name), cause=isolated(str(error)))
            self._notices.post(Notice(self.tr("That match cannot be opened"), text))
            return f"Cannot open {path.name}: {error}"
        self.chosen.emit()
        self._take_up(match, isolated(path.name))
        return ""

    def _take_up(self, match: Match, file: str) -> None:
        tab = tab_for(match)
        there = self._saves.saved(tab)
        if there is None or there.winner is not None or there == match:
            self._tabs.adopt(match)
            return
        if match.winner is not None:
            # There is nothing to play on, so the match under way need not make room.
            self._tabs.openTab(self._saves.tab)
            self._review.begin(match)
            self.reviewWanted.emit()
            return
        if not there.begun:
            self._tabs.adopt(match)
            return
        scores = reduce(self.tr("{0} to {1}").format, map(str, there.scores))
        where = self.tr("against the machine") if tab == MACHINE_TAB else self.tr("for {count} players")
        text = self.tr("Opening {file} ends the unfinished match {where}, which stands at {scores}.").format(
            file=file, where=where.format(count=tab), scores=scores
        )
        self._notices.post(
            Notice(
                self.tr("Replace the match?"),
                text,
                agree=self.tr("Replace it"),
                refuse=self.tr("Keep this match"),
                answered=lambda agreed: self._tabs.adopt(match) if agreed else self._tabs.openTab(tab),
            )
        )
