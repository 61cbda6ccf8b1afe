"""What seats, ends and levels are called.

A seat that nobody has named is stored under an English name, and shown in whatever language is spoken: a
machine under its character's.
"""

import re
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject

from dominoes_qt.records import isolated, stock_name, told_apart
from dominoes_qt.records.names import STEERING
from dominoes_qt.rules import LEVELS, End, View
from dominoes_qt.rules.line import ENDS
from dominoes_qt.session.characters import USUAL_LEVELS, cast
from dominoes_qt.session.moment import Moment

STOCK_MACHINE, STOCK_PLAYER = re.compile(r"Machine( [1-8])?"), re.compile(r"Player ([1-8])")


class Names(QObject):
    def level(self, level: str) -> str:
        names = (self.tr("easy"), self.tr("normal"), self.tr("hard"), self.tr("expert"))
        return dict(zip(LEVELS, names, strict=True)).get(level, level)

    def end(self, end: End) -> str:
        return dict(zip(ENDS, self.tr("L,R,U,D").split(","), strict=True)).get(end, end)

    def tiles(self, count: int) -> str:
        return self.tr("%n tile(s)", "", count)

    def character(self, character: str) -> str:
        names = self.tr("Rabbit,Duck,Fox,Cat,Bear,Raccoon,Owl,Tortoise").split(",")
        return dict(zip(USUAL_LEVELS, names, strict=True))[character]

    def _shown(self, name: str, character: str) -> str:
        if character and (STOCK_MACHINE.fullmatch(name) or name.casefold() == character):
            return self.character(character)
        if found := STOCK_PLAYER.fullmatch(name):
            return self.tr("Player {number}").format(number=found[1])
        return self.tr("You") if name == "You" else name

    def of(self, view: View, seat: int) -> str:
        return self.at_table([one.name for one in view.seats], [one.machine for one in view.seats])[seat]

    def at_table(self, names: Sequence[str], levels: Sequence[str | None]) -> list[str]:
        """Each seat's, different from the rest, and fit to stand in any sentence."""
        named = [name or stock_name(seat, levels) for seat, name in enumerate(names)]
        return list(map(isolated, told_apart(list(map(self._shown, named, cast(names, levels))))))

    def initial(self, view: View, seat: int) -> str:
        """For a portrait: enough of a person's name to tell it from the other people's, if any."""
        people = {
            n: STEERING.sub("", self.of(view, n)) for n, one in enumerate(view.seats) if not one.machine
        }
        if seat not in people or len(people) == 1:
            return ""
        name = people[seat]
        if name[-2:].strip().isdigit():
            return name[-2:].strip()
        return name[: 1 + (sum(other[0] == name[0] for other in people.values()) > 1)]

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
