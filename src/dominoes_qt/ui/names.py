"""What seats are called until somebody names them."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import View

from .moment import Moment


class Names(QObject):
    def machine(self) -> str:
        return self.tr("Machine")

    def person(self, seat: int, *, alone: bool) -> str:
        return self.tr("You") if alone else self.tr("Player {number}").format(number=seat + 1)

    def of(self, view: View, seat: int) -> str:
        sitter = view.seats[seat]
        return sitter.name or self.unnamed(seat, sitter.machine)

    def unnamed(self, seat: int, level: str | None) -> str:
        return self.machine() if level else self.person(seat, alone=False)

    def tell(self, moment: Moment, seat: int, mine: str, theirs: str, **values: object) -> str:
        """`mine` if `seat` is the one person at the table, else `theirs`, with the name filled in."""
        return (mine if seat == moment.you else theirs).format(name=self.of(moment.view, seat), **values)
