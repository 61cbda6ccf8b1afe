"""The first attempt at each day's deals, and its par. A month has a file."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from dominoes_qt import daily
from dominoes_qt.records import RecordError
from dominoes_qt.records.notation import parse_move
from dominoes_qt.rules import Match, RuleError

from .files import Files
from .ledger import Ledger


class DayDeal(NamedTuple):
    day: date
    number: int
    """From 0, which is the hand of Draw."""

    @property
    def key(self) -> str:
        return f"{self.day}/{self.number + 1}"

    @property
    def dealt(self) -> Match:
        return daily.deal_for(self.day, self.number)


class Mark(NamedTuple):
    begun: bool
    result: int | None
    par: int | None

    @property
    def over_par(self) -> int | None:
        return None if self.result is None or self.par is None else self.result - self.par


class Diary:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._folder = files, folder
        self._months: dict[str, Ledger] = {}

    def mark(self, deal: DayDeal) -> Mark:
        entry = self._month(deal).get(deal.key)
        result, par = (value if type(value) is int else None for value in map(entry.get, ("result", "par")))
        return Mark(bool(entry), result, par)

    def marks(self, day: date) -> list[Mark]:
        return [self.mark(DayDeal(day, number)) for number in range(daily.DEALS_A_DAY)]

    def is_kept(self, day: date) -> bool:
        deal = DayDeal(day, 0)
        return self.mark(deal).result is not None and self._month(deal).get(deal.key).get("timely") is True

    def streak(self, today: date) -> int:
        return daily.streak(self.is_kept, today)

    def attempt(self, deal: DayDeal) -> Match:
        return self._replayed(deal, "moves")

    def experts(self, deal: DayDeal) -> Match:
        return self._replayed(deal, "par_moves")

    def begin(self, deal: DayDeal, today: date) -> None:
        if not self.mark(deal).begun:
            self._month(deal).note(deal.key, timely=daily.keeps_the_streak(deal.day, today))

    def keep(self, deal: DayDeal, match: Match) -> None:
        outcome = match.hand.outcome
        result = {"result": daily.result_of(match.rules, outcome)} if outcome else {}
        self._month(deal).note(deal.key, moves=_moves(match), **result)

    def keep_par(self, deal: DayDeal, match: Match) -> None:
        """The first stands, since a later version's expert may play otherwise."""
        if self.mark(deal).par is None and (outcome := match.hand.outcome):
            self._month(deal).note(
                deal.key, par_moves=_moves(match), par=daily.result_of(match.rules, outcome)
            )

    def _replayed(self, deal: DayDeal, whose: str) -> Match:
        """As far as its moves are legal."""
        match, moves = deal.dealt, self._month(deal).get(deal.key).get(whose)
        with suppress(RecordError, RuleError):
            for move in str(moves).split(",") if moves else ():
                match = match.after(parse_move(move, match.rules))
        return match

    def _month(self, deal: DayDeal) -> Ledger:
        name = deal.day.isoformat()[:7]
        return self._months.setdefault(name, Ledger(self._files, self._folder / f"{name}.json"))


def _moves(match: Match) -> str:
    return ", ".join(str(move) for _, move in match.hand.history)
