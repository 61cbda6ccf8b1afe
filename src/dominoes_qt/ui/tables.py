"""The match on each tab: dealt here, played here, and saved after every change."""

import logging
from collections import Counter
from random import Random, SystemRandom

from dominoes_qt import bots
from dominoes_qt.choices import MACHINE_TAB, TABS
from dominoes_qt.records import RecordError, clean_name, read_record, write_record
from dominoes_qt.rules import Deal, Match, Move, Seat, View, rules_for
from dominoes_qt.storage.files import Files
from dominoes_qt.storage.folders import Folders
from dominoes_qt.storage.scores import Scores
from dominoes_qt.storage.settings import Settings

from .names import Names

log = logging.getLogger(__name__)


def tab_for(match: Match) -> str:
    if not match.people:
        raise RecordError("every seat is a machine, so there is nobody to play on")
    return str(len(match.seats)) if len(match.people) == len(match.seats) else MACHINE_TAB


class Tables:
    def __init__(self, files: Files, folders: Folders, settings: Settings, seed: int | None) -> None:
        self._files, self._folders, self._settings, self._seed = files, folders, settings, seed
        self._scores = Scores(files, folders.scores)
        self._names = Names()
        self._matches: dict[str, Match | None] = {}
        self._restarts: Counter[str] = Counter()
        self._new_best = False
        self.tab: str = settings["tab"]

    @property
    def match(self) -> Match:
        return self.saved(self.tab) or self._new_match()

    @property
    def best(self) -> int | None:
        return self._scores.best(rules_for(2).game, bots.DEFAULT_LEVEL)

    @property
    def new_best(self) -> bool:
        return self._new_best and self.tab == MACHINE_TAB

    def saved(self, tab: str) -> Match | None:
        if tab not in self._matches:
            self._matches[tab] = self._files.read(self._folders.match(tab), _read_playable)
        return self._matches[tab]

    def select(self, tab: str) -> None:
        self.tab = self._settings["tab"] = tab

    def adopt(self, match: Match) -> None:
        """Put `match` on its tab, in place of what is there."""
        self.select(tab_for(match))
        self._restarts[self.tab] += 1
        if self.tab == MACHINE_TAB:
            self._new_best = False
        self._keep(self.tab, match)

    def restart(self, *, rematch: bool) -> None:
        match = self.match
        self.adopt(Match(match.rules, match.seats) if rematch else self._new_match())

    def deal(self) -> None:
        match = self.match
        # Each deal has a seed of its own, so that visiting other tabs does not change it.
        which = f"{self._seed}/{self.tab}/{self._restarts[self.tab]}/{len(match.hands)}"
        chance = SystemRandom() if self._seed is None else Random(which)
        log.info("Dealing hand %d on tab %s", len(match.hands) + 1, self.tab)
        self._keep(self.tab, match.dealt(Deal.shuffled(match.rules, chance)))

    def play(self, move: Move) -> None:
        match = self.match.after(move)
        # The score goes first: after a crash between the two, the last move is simply made again.
        if match.winner is not None and _counts_for_best(match):
            total = match.scores[match.people[0]]
            self._new_best = self._scores.offer(match.rules.game, bots.DEFAULT_LEVEL, total) and total > 0
        self._keep(self.tab, match)

    def play_for_machine(self, seat: int) -> None:
        level = self.match.seats[seat].machine or bots.DEFAULT_LEVEL
        self.play(bots.choose(View.of(self.match, seat), level, self._seed))

    def rename(self, seat: int) -> None:
        """Carry a seat's name in Settings over to the matches under way."""
        for tab in TABS:
            if (match := self.saved(tab)) and seat in match.people:
                self._keep(tab, match.renamed(seat, self._person(seat, alone=len(match.people) == 1).name))

    def _new_match(self) -> Match:
        if self.tab == MACHINE_TAB:
            machine = Seat(self._names.machine(), bots.DEFAULT_LEVEL)
            return Match(rules_for(2), (self._person(0, alone=True), machine))
        seats = int(self.tab)
        return Match(rules_for(seats), tuple(self._person(seat, alone=False) for seat in range(seats)))

    def _person(self, seat: int, *, alone: bool) -> Seat:
        return Seat(clean_name(self._settings["names"][seat]) or self._names.person(seat, alone=alone))

    def _keep(self, tab: str, match: Match) -> None:
        self._matches[tab] = match
        self._files.write(self._folders.match(tab), write_record(match))


def _read_playable(data: bytes) -> Match:
    match = read_record(data)
    tab_for(match)
    return match


def _counts_for_best(match: Match) -> bool:
    return match.rules.is_standard and len(match.seats) == 2 and len(match.people) == 1
