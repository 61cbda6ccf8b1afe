"""The guests' comings and goings, as the host is told of them."""

from PySide6.QtCore import QObject, Signal, Slot

from dominoes_qt.records import isolated
from dominoes_qt.screens.common.nudges import READING_MS, Nudges
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.storage.party import Party, Played

from .lobby import Lobby
from .relay import Relay


class Comings(QObject):
    changed = Signal()

    def __init__(self, lobby: Lobby, relay: Relay, tabs: Tabs, party: Party, nudges: Nudges) -> None:
        super().__init__(lobby)
        self._lobby, self._relay, self._tabs, self._party, self._nudges = lobby, relay, tabs, party, nudges
        self.notice = ""
        """Who is at the door, or is on turn and not there."""
        lobby.knocked.connect(self._tell_of_a_knock)
        lobby.returned.connect(self._tell_who_is_back)
        lobby.left.connect(self._tell_who_left)

    @Slot()
    def look(self) -> None:
        if (notice := self._who_is_awaited()) != self.notice:
            self.notice = notice
            self.changed.emit()

    def _who_is_awaited(self) -> str:
        relay, turn = self._relay, self._tabs.match.turn if self._lobby.door else None
        if knock := next(iter(self._lobby.knocks.values()), None):
            return self._knocking(knock.name)
        if turn not in relay.seated:
            return ""
        if (guest := relay.seated[turn]).played is Played.BY_A_MACHINE:
            return self.tr("A machine is playing for {name}.").format(name=isolated(guest.name))
        return "" if guest.key in relay.wires else self._away(guest.name)

    @Slot(str)
    def _tell_of_a_knock(self, key: str) -> None:
        self._nudges.give(self._knocking(self._lobby.knocks[key].name))

    @Slot(str)
    def _tell_who_is_back(self, key: str) -> None:
        self._nudges.give(self.tr("{name} is back.").format(name=isolated(self._party.guests[key].name)))

    @Slot(str)
    def _tell_who_left(self, key: str) -> None:
        self._nudges.give(self._away(self._party.guests[key].name), READING_MS)

    def _knocking(self, name: str) -> str:
        return self.tr("{name} asks to join. See Friends, in the pause menu.").format(name=isolated(name))

    def _away(self, name: str) -> str:
        return self.tr("{name} is away. Wait, or see Friends, in the pause menu.").format(name=isolated(name))
