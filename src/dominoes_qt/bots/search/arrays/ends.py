"""The open ends of many lines, as arrays."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.rules import Line
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.rules.line import ENDS, Tip

from .masks import CLOSED

BARE_SPINNER = 3


class Lays(NamedTuple):
    """Any number of lays, in the order of their deals."""

    deal: Array
    end: Array
    opens: Array
    """The number that the lay leaves open."""

    def only(self, which: Array) -> "Lays":
        return Lays(self.deal[which], self.end[which], self.opens[which])


@dataclass(slots=True)
class Ends:
    """A row for each end and a column for each deal."""

    numbers: Array
    kinds: Array
    """A tip's halves, or BARE_SPINNER. There are no rows when nothing but the numbers matters."""

    @staticmethod
    def of(rules: Draw, lines: list[Line], deals: int) -> "Ends":
        """Each line on a run of `deals` deals."""
        names = ENDS[: 4 if rules.spinner else 2]
        tips = [[line.tips.get(end, Tip(CLOSED, 0, False)) for line in lines] for end in names]
        numbers, halves, bare = np.array(tips).repeat(deals, axis=1).transpose(2, 0, 1)
        kinds = np.where(bare, BARE_SPINNER, halves)
        return Ends(numbers.copy(), kinds if rules.spinner or rules.counts_ends else kinds[:0])

    def only(self, deals: Array) -> "Ends":
        return Ends(self.numbers.take(deals, axis=1), self.kinds.take(deals, axis=1))

    def marks(self) -> Array:
        """Equal for two ends on which a tile would have the same effect."""
        return self.numbers + 16 * self.kinds if len(self.kinds) else self.numbers

    def lay(self, lays: Lays, first_double: Array | bool) -> None:
        """`first_double` says of each lay whether, if it is a double, it is the line's first."""
        at = lays.end, lays.deal
        covers = self.numbers[at]
        self.numbers[at] = lays.opens
        if len(self.kinds):
            was, spins = self.kinds[at], first_double & (len(self.kinds) > 2)
            self.kinds[at] = np.where(covers == lays.opens, np.where(spins, BARE_SPINNER, 2), 1)
            opened = (was == BARE_SPINNER) & (self.kinds[:2, lays.deal] != BARE_SPINNER).all(axis=0)
            self.numbers[2:, lays.deal[opened]] = covers[opened]

    def points(self, rules: Draw) -> Array:
        """What the count gives, in a game that counts."""
        return np.asarray(_by_count(rules)[(self.numbers * self.kinds.clip(max=2)).sum(axis=0)])


@cache
def _by_count(rules: Draw) -> Array:
    return np.array([rules.for_count(count) for count in range(2 * len(ENDS) * rules.set + 1)])
