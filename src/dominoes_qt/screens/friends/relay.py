"""Between the session on the table and the guests' connections: views go out, and moves come in."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from dominoes_qt import bots
from dominoes_qt.net.messages import Message, RefusalReason
from dominoes_qt.presentation.presenter import HOLD_MS, Presenter
from dominoes_qt.records import RecordError
from dominoes_qt.records.notation import parse_move
from dominoes_qt.rules import Match, RuleError, Stuck, View
from dominoes_qt.screens.common.current_match import CurrentMatch
from dominoes_qt.session.moment import Phase
from dominoes_qt.session.session import Event, EventKind
from dominoes_qt.storage.choices import PACES
from dominoes_qt.storage.hosted_table import Guest, SeatPlace
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.store import Store
from dominoes_qt.text.language import speaking
from dominoes_qt.text.names import Names

from .attendance import Attendance, AttendanceTexts
from .device import Device
from .guest_messages import for_a_game, public
from .page_files import PageAnswers
from .page_scene import PageScene


class Relay(QObject):
    wentOn = Signal()
    """A guest has read the result."""

    def __init__(
        self, owner: QObject, current: CurrentMatch, saves: Saves, presenter: Presenter, store: Store
    ) -> None:
        super().__init__(owner)
        self._current, self._saves = current, saves
        self._presenter, self._hosted, self._settings = presenter, store.hosted, store.settings
        self.devices: dict[str, Device] = {}
        """Of the guests who are connected, by key."""
        self.seated: dict[int, Guest] = {}
        self._sittings = 0
        self._gone_on: set[int] = set()
        """The seats that have read the result."""
        self._taken: list[int] = []
        self._stand_in = QTimer(self, singleShot=True)
        self._stand_in.timeout.connect(self._play_a_lent_seat)
        presenter.entered.connect(self._cue_a_lent_seat)
        presenter.resumed.connect(self._cue_a_lent_seat)
        presenter.changed.connect(self.give_notice)
        presenter.resumed.connect(self.give_notice)

    def sit_down(self) -> None:
        """The table has a new session."""
        current = self._current
        self._sittings += 1
        self.seated = self._hosted.seated(current.match) if current.tab else {}
        if self.seated:
            current.session.listen(self.seated, self._pass_on)
        for key in self.devices.keys() - {guest.key for guest in self.seated.values()}:
            self.greet(key)

    def greet(self, key: str, what: EventKind = EventKind.TAKEN_UP) -> None:
        """With the present position."""
        if (seat := self._seat_of(key)) is not None:
            self._tell(seat, what, View.of(self._current.match, seat))
            self.give_notice()
            return
        device, hosted = self.devices[key], self._saves.hosted_match()
        device.told, has_a_chair = None, hosted is not None and key in (one.person for one in hosted.seats)
        with speaking(device.language):
            device.send("waiting", text=AttendanceTexts().waiting(has_a_chair=has_a_chair))

    def hear(self, key: str, message: Message) -> None:
        device, seat = self.devices[key], self._seat_of(key)
        if seat is not None and message["type"] == "ask":
            with speaking(device.language):
                answer = PageAnswers().about(message["about"], View.of(self._current.match, seat))
            device.send("answer", about=message["about"], **answer)
        elif (
            seat is None
            or message.get("at") != self._at(View.of(self._current.match, None))
            or not self._obey(seat, message)
        ):
            device.send("refused", why=RefusalReason.NOT_NOW)

    @Slot()
    def give_notice(self) -> None:
        """To each guest for whom something has changed. It deals, once nobody is left to wait for."""
        if not (self.seated and self.devices):
            return
        match, seated = self._current.match, self.seated
        lent = tuple(seat for seat, guest in seated.items() if guest.played is SeatPlace.BY_A_MACHINE)
        away = tuple(seat for seat, guest in seated.items() if guest.key not in self.devices)
        between, reading = _is_between_hands(match), tuple(self.reading())
        at_this_screen = between and len(match.people) > len(seated)
        if between and self._gone_on and not (reading or at_this_screen):
            self._current.session.deal()
            return
        attendance = Attendance(
            names=(),
            paused=self._presenter.paused,
            has_machines=any(match.levels) or bool(lent),
            away=away,
            lent=lent,
            taken=tuple(self._taken),
            reading=reading,
            host_is_reading=at_this_screen,
        )
        for seat, guest in seated.items():
            if (device := self.devices.get(guest.key)) and device.told != (attendance, seat, match.seats):
                device.told = attendance, seat, match.seats
                with speaking(device.language):
                    named = attendance._replace(names=tuple(Names().seated(public(match.seats))))
                    device.send("notices", notices=AttendanceTexts().notices(named, seat), lent=seat in lent)

    def reading(self) -> dict[int, Guest]:
        """By seat, the guests whom the next hand waits for."""
        if not _is_between_hands(self._current.match):
            return {}
        return {
            seat: guest
            for seat, guest in self.seated.items()
            if guest.key in self.devices and guest.played is SeatPlace.AWAY and seat not in self._gone_on
        }

    def _at(self, view: View) -> str:
        return f"{self._sittings}/{len(view.outcomes)}/{len(view.history)}"

    def _seat_of(self, key: str) -> int | None:
        return next((seat for seat, guest in self.seated.items() if guest.key == key), None)

    def _obey(self, seat: int, message: Message) -> bool:
        session = self._current.session
        if message["type"] == "next" and session.turn is None:
            self._gone_on.add(seat)
            self.give_notice()
            self.wentOn.emit()
            return True
        if message["type"] == "move" and self.seated[seat].played is SeatPlace.AWAY:
            with suppress(RecordError, RuleError):
                text, rules = message["move"], session.match.rules
                session.play(seat, Stuck.CLAIM if text == Stuck.CLAIM else parse_move(text, rules))
                return True
        return False

    def _pass_on(self, event: Event) -> None:
        if (turn := self._current.turn) is not None:
            self._gone_on.clear()
        # Whoever is waited for hears first.
        for seat in sorted(self.seated, key=lambda seat: seat != turn):
            self._tell(seat, event.what, event.views[seat])
        self._taken = self._hosted.taken(self._current.match, self._current.match_id)
        self.give_notice()

    def _tell(self, seat: int, what: EventKind, view: View) -> None:
        if not (device := self.devices.get(self.seated[seat].key)):
            return
        facts = {"at": self._at(view), "what": what.name.lower()}
        if device.page:
            with speaking(device.language):
                device.send("scene", **facts, **PageScene(view, what, device.board).told())
        else:
            whole = view.outcome or what is not EventKind.MOVED
            device.send("table", **facts, **for_a_game(view, self._current.match if whole else None))

    def _lent_seat(self) -> int | None:
        turn, presenter = self._current.match.turn, self._presenter
        lent = turn in self.seated and self.seated[turn].played is SeatPlace.BY_A_MACHINE
        return turn if lent and presenter.phase is Phase.THINKING and not presenter.paused else None

    @Slot()
    def _cue_a_lent_seat(self) -> None:
        if self._lent_seat() is not None:
            self._stand_in.start(round(HOLD_MS[Phase.THINKING] * PACES[self._settings.pace]))

    @Slot()
    def _play_a_lent_seat(self) -> None:
        if (seat := self._lent_seat()) is not None:
            self._current.session.play(
                seat, bots.choose(View.of(self._current.match, seat), bots.DEFAULT_LEVEL, None)
            )

    def stop(self) -> None:
        self._stand_in.stop()


def _is_between_hands(match: Match) -> bool:
    return match.turn is None and match.winner is None and bool(match.hands)
