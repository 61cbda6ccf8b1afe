"""The table that is being hosted: its port, its code and its guests. None of it is in any record."""

import os
from enum import StrEnum
from typing import NamedTuple

from dominoes_qt.records import clean_name
from dominoes_qt.rules import Match, Seat

from .ledger import Ledger

TABLE = "table"


class Played(StrEnum):
    """Where a guest's seat is."""

    AWAY = "away"
    """On their own device."""
    HERE = "here"
    BY_A_MACHINE = "machine"


class Guest(NamedTuple):
    key: str
    """It stands as their seat's `person`."""
    name: str
    secret: str
    page: bool
    """They are on a phone, and so may well be in sight of this screen."""
    played: Played = Played.AWAY

    @property
    def seat(self) -> Seat:
        return Seat(self.name, None, self.key)


class Party:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    @property
    def table(self) -> tuple[str, int, str] | None:
        """The address, the port and the code."""
        match self._ledger.get(TABLE):
            case {"address": str(address), "port": int(port), "code": str(code)} if (
                code.isascii() and 0 < port < 2**16
            ):
                return address, port, code
        return None

    @property
    def guests(self) -> dict[str, Guest]:
        found = {}
        for key, entry in self._ledger.entries.items():
            match entry:
                case {"name": str(name), "secret": str(secret), "page": bool(page), "played": played}:
                    where = Played(played) if played in list(Played) else Played.AWAY
                    found[key] = Guest(key, clean_name(name), secret, page, where)
        return found

    def with_secret(self, secret: str) -> Guest | None:
        # It brings in OpenSSL, which only a host need pay for.
        from hmac import compare_digest

        given = secret.encode(errors="replace")
        known = (
            one for one in self.guests.values() if compare_digest(one.secret.encode(errors="replace"), given)
        )
        return next(known, None) if secret else None

    def seated(self, match: Match) -> dict[int, Guest]:
        """Those whose hands this screen must not show."""
        guests = {key: guest for key, guest in self.guests.items() if guest.played is not Played.HERE}
        return {seat: guests[one.person] for seat, one in enumerate(match.seats) if one.person in guests}

    def open(self, address: str, port: int, code: str) -> None:
        self._ledger.note(TABLE, address=address, port=port, code=code)

    def admit(self, name: str, *, page: bool) -> Guest:
        guest = Guest(f"guest{os.urandom(4).hex()}", name, os.urandom(16).hex(), page)
        self._ledger.note(guest.key, name=name, secret=guest.secret, page=page, played=guest.played)
        return guest

    def move(self, key: str, played: Played) -> None:
        self._ledger.note(key, played=played)

    def remove(self, key: str) -> None:
        self._ledger.drop(key)

    def close(self) -> None:
        self._ledger.drop(*self._ledger.entries)
