"""Who sits at a match, under the names and the level in the settings."""

from collections.abc import Sequence
from dataclasses import replace

from dominoes_qt.records import clean_name, stock_name
from dominoes_qt.rules import LEVELS, Match, Rules, Seat, rules_for

from .choices import MACHINE_TAB
from .settings import Settings


def tab_for(match: Match) -> str:
    return MACHINE_TAB if (len(match.seats), len(match.people)) == (2, 1) else str(len(match.seats))


class Seating:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def match(self, rules: Rules, levels: Sequence[str]) -> Match:
        """Not yet dealt."""
        seats = (Seat(self._name(seat, levels), level or None) for seat, level in enumerate(levels))
        return Match(rules, tuple(seats))

    def first_match(self, tab: str) -> Match:
        levels = ["", self._settings["level"]] if tab == MACHINE_TAB else [""] * int(tab)
        return self.match(rules_for(len(levels)), levels)

    def at_chosen_level(self, match: Match) -> Match:
        if tab_for(match) != MACHINE_TAB:
            return match
        level = self._settings["level"]
        return replace(match, seats=tuple(Seat(seat.name, seat.machine and level) for seat in match.seats))

    def gentler(self, match: Match) -> Match | None:
        """The next match, with each rival of the first person a level lower, if any can be."""
        ours = match.rules.seats_of(match.rules.side(match.people[0]))
        seats = tuple(
            Seat(stock_name(number, match.levels), LEVELS[LEVELS.index(seat.machine) - 1])
            if seat.machine in LEVELS[1:] and number not in ours
            else seat
            for number, seat in enumerate(match.seats)
        )
        return None if seats == match.seats else Match(match.rules, seats)

    def renamed(self, match: Match, number: int) -> Match:
        """After a change to that name in the settings."""
        levels = match.levels
        seat = next((seat for seat in match.people if _whose_name(seat, levels) == number), None)
        return match if seat is None else match.renamed(seat, self._name(seat, levels))

    def _name(self, seat: int, levels: Sequence[str]) -> str:
        chosen = "" if levels[seat] else clean_name(self._settings["names"][_whose_name(seat, levels)])
        return chosen or stock_name(seat, levels, alone=levels.count("") == 1)


def _whose_name(seat: int, levels: Sequence[str]) -> int:
    """One person among machines is the owner of the game, wherever they sit."""
    return 0 if levels.count("") == 1 else seat
