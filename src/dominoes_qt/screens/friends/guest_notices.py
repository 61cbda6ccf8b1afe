"""The guests' comings and goings, as the host is told of them."""

from PySide6.QtCore import QObject, Signal, Slot

from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.screens.common.current_match import CurrentMatch
from dominoes_qt.screens.common.toasts import READING_MS, Toasts
from dominoes_qt.session.moment import Phase
from dominoes_qt.storage.hosted_table import SeatPlace

from .attendance import AttendanceTexts
from .lobby import Lobby
from .relay import Relay


class GuestNotices(QObject):
    changed = Signal()

    def __init__(
        self, lobby: Lobby, relay: Relay, current: CurrentMatch, presenter: Presenter, toasts: Toasts
    ) -> None:
        super().__init__(lobby)
        self._current, self._presenter = current, presenter
        self._lobby, self._relay, self._toasts = lobby, relay, toasts
        self.notice = ""
        """Who asks to join, is reading a result, is on turn and not there, or has a machine standing in."""
        lobby.knocked.connect(self._tell_of_a_knock)
        lobby.returned.connect(self._tell_who_is_back)
        lobby.left.connect(self._tell_who_left)
        presenter.changed.connect(self.look)
        relay.wentOn.connect(self.look)

    @Slot()
    def look(self) -> None:
        if (notice := self._who_is_awaited()) != self.notice:
            self.notice = notice
            self.changed.emit()

    def _who_is_awaited(self) -> str:
        relay, turn = self._relay, self._current.turn if self._lobby.server else None
        if knock := next(iter(self._lobby.knocks), None):
            return self._knocking(knock)
        if self._presenter.phase is Phase.RESULT and (reading := relay.reading().values()):
            return AttendanceTexts().awaited([self._name(guest.key) for guest in reading])
        lent = [guest for guest in relay.seated.values() if guest.played is SeatPlace.BY_A_MACHINE]
        if (
            turn in relay.seated
            and (guest := relay.seated[turn]) not in lent
            and guest.key not in relay.devices
        ):
            return self._away(guest.key)
        # It takes the place of the hints, which a person on turn here needs. Nobody waits for the removed.
        elsewhere = turn is not None and (turn in relay.seated or turn not in self._current.match.people)
        expected = (guest for guest in lent if elsewhere and not guest.removed)
        return " ".join(AttendanceTexts().lent(self._name(guest.key)) for guest in expected)

    @Slot(str)
    def _tell_of_a_knock(self, key: str) -> None:
        self._toasts.give(self._knocking(key))

    @Slot(str)
    def _tell_who_is_back(self, key: str) -> None:
        self._toasts.give(self.tr("{name} is back.").format(name=self._name(key)))

    @Slot(str)
    def _tell_who_left(self, key: str) -> None:
        self._toasts.give(self._away(key), READING_MS)

    def _name(self, key: str) -> str:
        return self._lobby.names(self._current.match)[key]

    def _knocking(self, key: str) -> str:
        return self.tr("{name} asks to join. See Friends, in the pause menu.").format(name=self._name(key))

    def _away(self, key: str) -> str:
        return self.tr("{name} is away. Wait, or see Friends, in the pause menu.").format(
            name=self._name(key)
        )
