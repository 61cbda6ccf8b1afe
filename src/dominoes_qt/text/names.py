"""What seats, ends and levels are called.

A seat that nobody has named is stored under an English name, and shown in whatever language is spoken.
"""

import re
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject

from dominoes_qt.records import isolated, stock_name, told_apart
from dominoes_qt.rules import LEVELS, End, View
from dominoes_qt.rules.line import ENDS
from dominoes_qt.session.moment import Moment

STOCK_NAME = re.compile(r"You|Machine|(Machine|Player) ([1-8])")


class Names(QObject):
    def level(self, level: str) -> str:
        names = (self.tr("easy"), self.tr("normal"), self.tr("hard"), self.tr("expert"))
        return dict(zip(LEVELS, names, strict=True)).get(level, level)

    def end(self, end: End) -> str:
        return dict(zip(ENDS, self.tr("L,R,U,D").split(","), strict=True)).get(end, end)

    def tiles(self, count: int) -> str:
        return self.tr("%n tile(s)", "", count)

    def _shown(self, name: str) -> str:
        found = STOCK_NAME.fullmatch(name)
        if found is None:
            return name
        if found[2]:
            text = self.tr("Machine {number}") if found[1] == "Machine" else self.tr("Player {number}")
            return text.format(number=found[2])
        return self.tr("You") if name == "You" else self.tr("Machine")

    def of(self, view: View, seat: int) -> str:
        return self.at_table([one.name for one in view.seats], [one.machine for one in view.seats])[seat]

    def at_table(self, names: Sequence[str], levels: Sequence[str | None]) -> list[str]:
        """Each seat's, different from the rest, and fit to stand in any sentence."""
        shown = [self._shown(name or stock_name(seat, levels)) for seat, name in enumerate(names)]
        return list(map(isolated, told_apart(shown)))

    def side(self, view: View, side: int) -> str:
        """People before machines."""
        seats = sorted(view.rules.seats_of(side), key=lambda seat: bool(view.seats[seat].machine))
        return self.both([self.of(view, seat) for seat in seats])

    def both(self, items: Iterable[object]) -> str:
        return _listed(items, self.tr("{others} and {last}"))

    def either(self, items: Iterable[object]) -> str:
        return _listed(items, self.tr("{others} or {last}"))

    def tell(self, moment: Moment, seat: int, mine: str, theirs: str, **values: object) -> str:
        """`mine` if `seat` is the one person at the table, else `theirs`, with the name filled in."""
        return (mine if seat == moment.you else theirs).format(name=self.of(moment.view, seat), **values)

    def tell_side(
        self, moment: Moment, side: int, mine: str, theirs: str, pair: str, **values: object
    ) -> str:
        """As `tell`; or `pair`, where a side is two partners."""
        if moment.view.rules.teams:
            return pair.format(names=self.side(moment.view, side), **values)
        return self.tell(moment, side, mine, theirs, **values)


def _listed(items: Iterable[object], joined: str) -> str:
    *others, last = map(str, items)
    return joined.format(others=", ".join(others), last=last) if others else last
