"""What seats are called until somebody names them."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import View


class Names(QObject):
    def machine(self) -> str:
        return self.tr("Machine")

    def person(self, seat: int, *, alone: bool) -> str:
        return self.tr("You") if alone else self.tr("Player {number}").format(number=seat + 1)

    def of(self, view: View, seat: int) -> str:
        sitter = view.seats[seat]
        return sitter.name or (self.machine() if sitter.machine else self.person(seat, alone=False))
