"""What the guests are told of the table besides its tiles: who is not there, and what is waited for."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from dominoes_qt.text.names import Names


class Attendance(NamedTuple):
    names: tuple[str, ...]
    paused: bool
    has_machines: bool
    away: tuple[int, ...]
    lent: tuple[int, ...]
    taken: tuple[int, ...]
    reading: tuple[int, ...]
    """The seats that have not yet gone on from a result."""
    host_is_reading: bool


class AttendanceTexts(QObject):
    def notices(self, attendance: Attendance, seat: int) -> list[str]:
        names = attendance.names
        paused = self.tr("The host has paused.")
        if attendance.has_machines:
            paused = self.tr("The host has paused, so the machines wait.")
        said = [paused] * attendance.paused
        if seat in attendance.lent:
            said.append(self.tr("A machine is playing for you."))
        said += (self.lent(names[one]) for one in attendance.lent if one != seat)
        said += (
            self.tr("{name} is away.").format(name=names[one])
            for one in attendance.away
            if one not in attendance.lent
        )
        own = self.tr("Your tiles may have been seen while you were away.")
        said += (own if one == seat else self.taken(names[one]) for one in attendance.taken)
        awaited = [
            *(names[one] for one in attendance.reading),
            *[self.tr("the host")] * attendance.host_is_reading,
        ]
        if awaited and seat not in attendance.reading:
            said.append(self.awaited(awaited))
        return said

    def awaited(self, names: list[str]) -> str:
        return self.tr("Waiting for {names} to go on.").format(names=Names().both(names))

    def lent(self, name: str) -> str:
        return self.tr("A machine is playing for {name}.").format(name=name)

    def taken(self, name: str) -> str:
        text = self.tr(
            "{name}’s seat has been in other hands since the deal, so its tiles may have been seen."
        )
        return text.format(name=name)

    def waiting(self, *, has_a_chair: bool) -> str:
        if has_a_chair:
            return self.tr("The host has stepped away from the table. Your seat is kept.")
        return self.tr("This game has no chair for you. Stay, and the host can seat you at the next.")
