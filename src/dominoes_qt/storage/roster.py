"""The people who play on this computer. They are kept among the settings.

0.1.0 had four names instead, and knew people by name alone. Those are the first four people here. Each
keeps that name as an alias, by which the matches stored without a `person` are still theirs.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dominoes_qt.records import clean_name
from dominoes_qt.rules import Match, Seat

from .choices import EMBLEMS
from .settings import Settings

OWNER = "1"
"""Whoever plays alone until somebody else is seated. This one cannot be removed."""
MOST_PEOPLE = 40


class Person(NamedTuple):
    id: str
    name: str
    """Empty for one of the first four, until they are named."""
    emblem: str
    alias: str

    def seat(self, *, alone: bool) -> Seat:
        stock = "You" if alone and self.id == OWNER else f"Player {self.id}"
        return Seat(self.name or stock, None, self.id, self.emblem)


class Roster:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._read()

    def _read(self) -> None:
        """One that this version cannot read is left out here, but stays in the file."""
        first = _first_four(self._settings["names"])
        self._stored = {OWNER: first[OWNER]} | (self._settings["people"] or first)
        self.people: dict[str, Person] = {OWNER: Person(OWNER, **first[OWNER])}
        for key, stored in self._stored.items():
            match stored:
                case {"name": str(name)} if key.isascii() and key.isalnum():
                    emblem = stored["emblem"] if stored.get("emblem") in EMBLEMS else ""
                    self.people[key] = Person(key, clean_name(name), emblem, str(stored.get("alias", "")))
        self._aliases = {"you": self.people[OWNER]} | {
            one.alias: one for one in reversed(self.people.values())
        }

    def called(self, name: str) -> Person | None:
        return next(
            (one for one in self.people.values() if one.name.casefold() == name.casefold() != ""), None
        )

    def identify(self, name: str, person: str) -> Person | None:
        return self.people.get(person) if person else self._aliases.get(name.casefold() or "-")

    def whose(self, name: str, person: str, *, alone: bool) -> Person | None:
        """As `identify`; but 0.1.0 counted every match of one person as the owner's."""
        return self.people[OWNER] if alone and not person else self.identify(name, person)

    def up_to_date(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Each person under their present name and emblem."""
        alone, fresh = sum(not seat.machine for seat in seats) == 1, list(seats)
        for number, seat in enumerate(seats):
            known = None if seat.machine else self.identify(seat.name, seat.person)
            if known and known.id not in (other.person for other in fresh[:number]):
                fresh[number] = known.seat(alone=alone)
        return tuple(fresh)

    def with_emblems(self, match: Match) -> Match:
        """0.1.0 stored none."""
        seats = (
            replace(seat, emblem=seat.emblem or fresh.emblem)
            for seat, fresh in zip(match.seats, self.up_to_date(match.seats), strict=True)
        )
        return replace(match, seats=tuple(seats))

    def recognised(self, match: Match) -> Match:
        """A file may come from a computer with other people, so only its names count."""
        known = [None if seat.machine else self.called(seat.name) for seat in match.seats]
        seats = (
            Seat(seat.name, seat.machine, *((one.id, one.emblem) if one and known.count(one) == 1 else ()))
            for seat, one in zip(match.seats, known, strict=True)
        )
        return replace(match, seats=tuple(seats))

    def keep(self, key: str, name: str, emblem: str) -> Person:
        """With no key, a newcomer, who takes up the old matches under that name if they are nobody's."""
        if key in self.people:
            alias = self.people[key].alias
        else:
            key, alias = os.urandom(4).hex(), "" if name.casefold() in self._aliases else name.casefold()
        was = self._stored.get(key)
        kept = (was if isinstance(was, dict) else {}) | {"name": name, "emblem": emblem, "alias": alias}
        self._write(self._stored | {key: kept})
        return self.people[key]

    def remove(self, key: str) -> None:
        self._write({other: stored for other, stored in self._stored.items() if other != key})

    def _write(self, stored: dict[str, object]) -> None:
        self._settings["people"] = stored
        self._read()


def _first_four(names: list[str]) -> dict[str, dict[str, str]]:
    return {
        str(number): {
            "name": name,
            "emblem": EMBLEMS[number - 1] if name else "",
            "alias": name.casefold() or f"player {number}",
        }
        for number, name in enumerate(map(clean_name, names[:4]), 1)
    }
