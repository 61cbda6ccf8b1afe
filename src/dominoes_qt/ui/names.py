"""What seats are called until somebody names them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject

from dominoes_qt.rules import LEVELS, View

from .moment import Moment


class Names(QObject):
    def machine(self, seat: int, levels: Sequence[str | None]) -> str:
        several = sum(map(bool, levels)) > 1
        return self.tr("Machine {number}").format(number=seat + 1) if several else self.tr("Machine")

    def level(self, level: str) -> str:
        names = (self.tr("easy"), self.tr("normal"), self.tr("hard"), self.tr("expert"))
        return dict(zip(LEVELS, names, strict=True)).get(level, level)

    def person(self, seat: int, *, alone: bool) -> str:
        return self.tr("You") if alone else self.tr("Player {number}").format(number=seat + 1)

    def of(self, view: View, seat: int) -> str:
        return view.seats[seat].name or self.unnamed(seat, [sitter.machine for sitter in view.seats])

    def side(self, view: View, side: int) -> str:
        """People before machines."""
        seats = sorted(view.rules.seats_of(side), key=lambda seat: bool(view.seats[seat].machine))
        return self.both([self.of(view, seat) for seat in seats])

    def both(self, items: Iterable[object]) -> str:
        return _listed(items, self.tr("{others} and {last}"))

    def either(self, items: Iterable[object]) -> str:
        return _listed(items, self.tr("{others} or {last}"))

    def unnamed(self, seat: int, levels: Sequence[str | None]) -> str:
        return self.machine(seat, levels) if levels[seat] else self.person(seat, alone=False)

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
