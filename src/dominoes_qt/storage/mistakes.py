"""Choices that a review found wrong, each to be asked again until it has been got right three times."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from dominoes_qt.coach import Place
from dominoes_qt.records import RecordError, read_record, write_record
from dominoes_qt.rules import Match

from .ledger import Ledger

MOST = 60
WAITS = (3, 10)
"""In days, after each right answer but the last. A wrong one is asked again the next day."""


class Mistake(NamedTuple):
    key: str
    due: date
    rights: int


class Mistakes:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def waiting(self) -> list[Mistake]:
        """The soonest first."""
        found = []
        for key, entry in self._ledger.entries.items():
            with suppress(KeyError, TypeError, ValueError, OverflowError):
                found.append(Mistake(key, date.fromisoformat(entry["due"]), max(0, int(entry["rights"]))))
        return sorted((one for one in found if one.rights <= len(WAITS)), key=lambda one: one.due)

    def position(self, key: str) -> Match | None:
        with suppress(RecordError):
            match = read_record(str(self._ledger.get(key).get("record")).encode(errors="replace"))
            return match if match.people == (match.turn,) else None
        return None

    def add(self, match: Match, match_id: str, place: Place, today: date) -> None:
        """A position that is known stays as it is. Past the limit, those learnt go first, then the oldest."""
        key, known = f"{match_id}/{place.hand + 1}/{place.move}", self._ledger.entries
        record = write_record(replace(match, assisted=False).rewound(place.hand, place.move - 1)).strip()
        if key not in known and all(entry.get("record") != record for entry in known.values()):
            waiting = {one.key for one in self.waiting()}
            self._ledger.drop(*sorted(known, key=waiting.__contains__)[: max(0, len(known) + 1 - MOST)])
            self._ledger.note(key, record=record, due=today.isoformat(), rights=0)

    def forget(self, key: str) -> None:
        self._ledger.drop(key)

    def answer(self, key: str, today: date, *, right: bool) -> None:
        """Only the first answer on a day when it is due counts."""
        for mistake in (one for one in self.waiting() if one.key == key and one.due <= today):
            wait = WAITS[min(mistake.rights, len(WAITS) - 1)] if right else 1
            self._ledger.note(
                key, due=(today + timedelta(wait)).isoformat(), rights=(mistake.rights + 1) * right
            )
