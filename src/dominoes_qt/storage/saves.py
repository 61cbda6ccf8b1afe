"""The match on each tab: dealt here, played here, and saved after every change."""

import logging
from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom

from dominoes_qt.history.summary import Summary
from dominoes_qt.rules import Deal, Match, Move, Rules

from .choices import MACHINE_TAB, TABS
from .saved import Saved
from .seating import Seating, tab_for
from .store import Store

PRACTICE = "practice"
"""A table that is on no tab, and is never stored."""

log = logging.getLogger(__name__)


class Saves:
    def __init__(self, store: Store, seed: int | None) -> None:
        self._store, self._settings, self.seed = store, store.settings, seed
        self.seating = Seating(store.settings)
        self._saved: dict[str, Saved | None] = {}
        self._restarts: Counter[str] = Counter()
        self._new_bests: set[str] = set()
        self.tab: str = self._settings["tab"]
        self._at: str = self.tab

    @property
    def match(self) -> Match:
        return self._on(self._at)

    @property
    def practising(self) -> bool:
        return self._at == PRACTICE

    @property
    def sets_a_best(self) -> bool:
        return Summary.of(self.match).sets_a_best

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

    @property
    def all_saved(self) -> bool:
        return self._store.files.all_saved

    def saved(self, tab: str) -> Match | None:
        if tab not in self._saved:
            self._load(tab)
        saved = self._saved[tab]
        return saved.match if saved else None

    def select(self, tab: str) -> None:
        self.tab = self._at = self._settings["tab"] = tab

    def practise(self, rules: Rules) -> None:
        """Against the machine, whose real match waits until a tab is selected."""
        self.select(MACHINE_TAB)
        self._at = PRACTICE
        self._keep(PRACTICE, Saved.new(self.seating.match(rules, ["", "easy"])))

    def adopt(self, match: Match) -> None:
        """Put `match` on its tab, in place of what is there."""
        self.select(tab_for(match))
        # Reading what is there sets it aside if it is damaged, or spares it if it is newer.
        self.saved(self.tab)
        self._restarts[self.tab] += 1
        self._new_bests.discard(self.tab)
        self._keep(self.tab, Saved.new(match))

    def rematch(self) -> Match:
        match = self._on(self.tab)
        return Match(match.rules, self.seating.at_chosen_level(match).seats)

    def deal(self, again: Deal | None = None) -> None:
        match = self.match
        # Each deal has a seed of its own, so that visiting other tabs does not change it.
        which = f"{self.seed}/{self.tab}/{self._restarts[self.tab]}/{len(match.hands)}"
        rng = SystemRandom() if self.seed is None else Random(which)
        log.info("Dealing hand %d on tab %s", len(match.hands) + 1, self.tab)
        self._change(self._at, match.dealt(again or match.rules.shuffled(rng, len(match.hands))))

    def play(self, move: Move) -> None:
        saved = self._changed(self._at, self.match.after(move))
        if saved.match.winner is not None and not self.practising:
            # The archive goes first and decides: after a crash, `_load` completes what is left.
            saved = replace(saved, finished=datetime.now().astimezone())
            self._store.archive.add(saved)
            self._offer_best(saved.match)
        self._keep(self._at, saved)

    def mark_assisted(self, tab: str | None = None) -> None:
        tab = tab or self._at
        self._change(tab, replace(self._on(tab), assisted=True))

    def rewind(self, moves: int) -> None:
        match = self.match
        self._change(self._at, replace(match.rewound(len(match.hands) - 1, moves), assisted=True))

    def change_level(self) -> None:
        """A level chosen in Settings takes over a match only until the person has made a move in it."""
        match = self.saved(MACHINE_TAB)
        if match and not match.begun:
            self._change(MACHINE_TAB, self.seating.at_chosen_level(match))

    def rename(self, seat: int) -> None:
        """Carry a seat's name in Settings over to the matches under way."""
        for tab in TABS:
            match = self.saved(tab)
            if match and (renamed := self.seating.renamed(match, seat)) != match:
                self._change(tab, renamed)

    def _load(self, tab: str) -> None:
        saved = self._saved[tab] = self._store.files.read(self._store.folders.match(tab), Saved.parse)
        if saved and saved.match.winner is None and (finished := self._store.archive.find(saved.id)):
            self._offer_best(finished.match)
            self._keep(tab, finished)

    def _offer_best(self, match: Match) -> None:
        if self._store.scores.offer(match):
            self._new_bests.add(tab_for(match))

    def _on(self, tab: str) -> Match:
        return self.saved(tab) or self.seating.first_match(tab)

    def _changed(self, tab: str, match: Match) -> Saved:
        saved = self._saved[tab]
        return replace(saved, match=match) if saved else Saved.new(match)

    def _change(self, tab: str, match: Match) -> None:
        self._keep(tab, self._changed(tab, match))

    def _keep(self, tab: str, saved: Saved) -> None:
        self._saved[tab] = saved
        if tab != PRACTICE:
            self._store.files.write(self._store.folders.match(tab), saved.text())
