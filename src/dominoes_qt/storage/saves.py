"""The match on each tab, saved after every change, and counted once when it is won."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from dominoes_qt.history.summary import Summary
from dominoes_qt.rules import Match, Tile

from .choices import MACHINE_TAB
from .saved import Saved
from .seating import Seating, tab_for
from .store import Store


class Saves:
    def __init__(self, store: Store) -> None:
        self._store, self.seating = store, Seating(store.settings)
        self._saved: dict[str, Saved | None] = {}
        self._new_bests: set[str] = set()
        self.tab: str = store.settings["tab"]

    @property
    def match(self) -> Match:
        return self._on(self.tab)

    @property
    def best(self) -> int | None:
        """In the game and at the level of this tab; or of the Machine tab, if this one has no best."""
        summary = Summary.of(self.match)
        if not summary.is_a_duel:
            summary = Summary.of(self._on(MACHINE_TAB))
        return self._store.scores.best(summary.game, summary.level)

    @property
    def new_best(self) -> bool:
        return self.tab in self._new_bests and self.best is not None

    def saved(self, tab: str) -> Match | None:
        if tab not in self._saved:
            self._load(tab)
        saved = self._saved[tab]
        return saved.match if saved else None

    def select(self, tab: str) -> None:
        self.tab = self._store.settings["tab"] = tab

    def adopt(self, match: Match) -> None:
        """Put `match` on its tab, in place of what is there."""
        self.select(tab_for(match))
        # Reading what is there sets it aside if it is damaged, or spares it if it is newer.
        self.saved(self.tab)
        self._new_bests.discard(self.tab)
        self._write(self.tab, Saved.new(match))

    def keep(self, tab: str, match: Match) -> None:
        """The match on that tab has come to this."""
        was = self._saved[tab]
        saved = replace(was, match=match) if was else Saved.new(match)
        if was and len(match.hands) != len(was.match.hands):
            saved = replace(saved, arranged={})
        if match.winner is not None and was and was.match.winner is None:
            # The archive goes first and decides: after a crash, `_load` completes what is left.
            saved = replace(saved, finished=datetime.now().astimezone())
            self._store.archive.add(replace(saved, arranged={}))
            self._offer_best(tab, match)
        self._write(tab, saved)

    def arranged(self, tab: str) -> Mapping[int, Sequence[Tile]]:
        return saved.arranged if (saved := self._saved.get(tab)) else {}

    def arrange(self, tab: str, orders: Mapping[int, Sequence[Tile]]) -> None:
        if (saved := self._saved.get(tab)) and saved.arranged != orders:
            self._write(tab, replace(saved, arranged=orders))

    def rematch(self) -> Match:
        return Match(self.match.rules, self.seating.at_chosen_level(self.match).seats)

    def _load(self, tab: str) -> None:
        saved = self._saved[tab] = self._store.files.read(self._store.folders.match(tab), Saved.parse)
        if saved and saved.match.winner is None and (finished := self._store.archive.find(saved.id)):
            self._offer_best(tab, finished.match)
            self._write(tab, finished)

    def _offer_best(self, tab: str, match: Match) -> None:
        if self._store.scores.offer(match):
            self._new_bests.add(tab)

    def _on(self, tab: str) -> Match:
        return self.saved(tab) or self.seating.first_match(tab)

    def _write(self, tab: str, saved: Saved) -> None:
        self._saved[tab] = saved
        self._store.files.write(self._store.folders.match(tab), saved.text())
