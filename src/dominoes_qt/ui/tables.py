"""The match on each tab: dealt here, played here, and saved after every change."""

import logging
from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom

from dominoes_qt import bots
from dominoes_qt.choices import MACHINE_TAB, TABS
from dominoes_qt.records import clean_name
from dominoes_qt.rules import Deal, Match, Move, Seat, View, rules_for
from dominoes_qt.storage.saved import Saved
from dominoes_qt.storage.store import Store

from .names import Names

log = logging.getLogger(__name__)


def tab_for(match: Match) -> str:
    return str(len(match.seats)) if len(match.people) == len(match.seats) else MACHINE_TAB


class Tables:
    def __init__(self, store: Store, seed: int | None) -> None:
        self._store, self._settings, self._seed = store, store.settings, seed
        self._names = Names()
        self._saved: dict[str, Saved | None] = {}
        self._restarts: Counter[str] = Counter()
        self._new_best = False
        self.tab: str = self._settings["tab"]

    @property
    def match(self) -> Match:
        return self.saved(self.tab) or self._new_match()

    @property
    def best(self) -> int | None:
        return self._store.scores.best(rules_for(2).game, bots.DEFAULT_LEVEL)

    @property
    def new_best(self) -> bool:
        return self._new_best and self.tab == MACHINE_TAB and self.best is not None

    @property
    def all_saved(self) -> bool:
        return self._store.files.all_saved

    def saved(self, tab: str) -> Match | None:
        if tab not in self._saved:
            self._load(tab)
        saved = self._saved[tab]
        return saved.match if saved else None

    def select(self, tab: str) -> None:
        self.tab = self._settings["tab"] = tab

    def adopt(self, match: Match) -> None:
        """Put `match` on its tab, in place of what is there."""
        self.select(tab_for(match))
        # Reading what is there sets it aside if it is damaged, or spares it if it is newer.
        self.saved(self.tab)
        self._restarts[self.tab] += 1
        if self.tab == MACHINE_TAB:
            self._new_best = False
        self._keep(self.tab, Saved.new(match))

    def restart(self, *, rematch: bool) -> None:
        match = self.match
        self.adopt(Match(match.rules, match.seats) if rematch else self._new_match())

    def deal(self) -> None:
        match = self.match
        # Each deal has a seed of its own, so that visiting other tabs does not change it.
        which = f"{self._seed}/{self.tab}/{self._restarts[self.tab]}/{len(match.hands)}"
        chance = SystemRandom() if self._seed is None else Random(which)
        log.info("Dealing hand %d on tab %s", len(match.hands) + 1, self.tab)
        self._keep(self.tab, self._changed(self.tab, match.dealt(Deal.shuffled(match.rules, chance))))

    def play(self, move: Move) -> None:
        saved = self._changed(self.tab, self.match.after(move))
        if saved.match.winner is not None:
            # The archive goes first and decides: after a crash, `_load` completes what is left.
            saved = replace(saved, finished=datetime.now().astimezone())
            self._store.archive.add(saved)
            self._offer_best(saved.match)
        self._keep(self.tab, saved)

    def play_for_machine(self, seat: int) -> None:
        level = self.match.seats[seat].machine or bots.DEFAULT_LEVEL
        self.play(bots.choose(View.of(self.match, seat), level, self._seed))

    def rename(self, seat: int) -> None:
        """Carry a seat's name in Settings over to the matches under way."""
        for tab in TABS:
            if (match := self.saved(tab)) and seat in match.people:
                name = self._person(seat, alone=len(match.people) == 1).name
                self._keep(tab, self._changed(tab, match.renamed(seat, name)))

    def _load(self, tab: str) -> None:
        saved = self._saved[tab] = self._store.files.read(self._store.folders.match(tab), Saved.parse)
        if saved and saved.match.winner is None and (finished := self._store.archive.find(saved.id)):
            self._offer_best(finished.match)
            self._keep(tab, finished)

    def _offer_best(self, match: Match) -> None:
        if match.rules.is_standard and len(match.seats) == 2 and len(match.people) == 1:
            total = match.scores[match.people[0]]
            self._new_best = (
                self._store.scores.offer(match.rules.game, bots.DEFAULT_LEVEL, total) and total > 0
            )

    def _new_match(self) -> Match:
        if self.tab == MACHINE_TAB:
            machine = Seat(self._names.machine(), bots.DEFAULT_LEVEL)
            return Match(rules_for(2), (self._person(0, alone=True), machine))
        seats = int(self.tab)
        return Match(rules_for(seats), tuple(self._person(seat, alone=False) for seat in range(seats)))

    def _person(self, seat: int, *, alone: bool) -> Seat:
        return Seat(clean_name(self._settings["names"][seat]) or self._names.person(seat, alone=alone))

    def _changed(self, tab: str, match: Match) -> Saved:
        saved = self._saved[tab]
        return replace(saved, match=match) if saved else Saved.new(match)

    def _keep(self, tab: str, saved: Saved) -> None:
        self._saved[tab] = saved
        self._store.files.write(self._store.folders.match(tab), saved.text())
