"""The host's side: opening the table, and what can be done with each guest."""

import os
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from dominoes_qt.history.totals import GUEST, person_key
from dominoes_qt.net.messages import RefusalReason
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.presentation.rows import STRINGS, Rows, model, row
from dominoes_qt.rules import Match, Origin, Seat
from dominoes_qt.screens.common.current_match import CurrentMatch
from dominoes_qt.screens.common.starter import Starter
from dominoes_qt.screens.common.toasts import READING_MS, Toasts
from dominoes_qt.screens.setup.draft import Draft
from dominoes_qt.storage.hosted_table import Guest, SeatPlace
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.seating import tab_for
from dominoes_qt.storage.store import Store
from dominoes_qt.text.matches import MatchTexts
from dominoes_qt.text.names import Names

from .attendance import AttendanceTexts
from .guest_notices import GuestNotices
from .lobby import Lobby
from .relay import Relay
from .table_link import TableLink


@row
class GuestRow(NamedTuple):
    key: str
    name: str
    note: str
    knocking: bool
    seat: int = -1
    played: str = ""
    away: bool = False


@qml_singleton
class Hosting(QObject):
    changed = Signal()
    noticed = Signal()
    stirred = Signal()
    """A guest has done something, which the desktop takes for no sign of life."""
    missed = Signal(object)
    """With the keys of all the guests who are away."""
    wanted = Signal(str)
    """Its dialog is to open, with that to say."""

    def __init__(
        self,
        current: CurrentMatch,
        starter: Starter,
        saves: Saves,
        presenter: Presenter,
        store: Store,
        toasts: Toasts,
        link: TableLink,
        only: str | None,
    ) -> None:
        """`only` is the address to listen on for this whole run. With None, it is as it was last time."""
        super().__init__()
        self._only, self._toasts, self._link = only, toasts, link
        self._current, self._starter, self._saves = current, starter, saves
        self._hosted, self._roster = store.hosted, store.roster
        self._relay = Relay(self, current, saves, presenter, store)
        self._lobby, self._guests = Lobby(self, store.hosted, self._relay), Rows[GuestRow](self)
        link.news.connect(self.wanted)
        self._lobby.changed.connect(self._show)
        self._lobby.reclaimed.connect(self._give_the_seat_back)
        self._lobby.heard.connect(self.stirred)
        self._notices = GuestNotices(self._lobby, self._relay, current, presenter, toasts)
        self._notices.changed.connect(self.noticed)
        current.sittingDown.connect(self._sit_down)

    def _chairs(self) -> list[str]:
        match = self._saves.match
        grows = match.rules.seats < match.rules.seat_counts[-1]
        return [*Names().seated(match.seats), *[""] * grows]

    def _own_chair(self) -> int:
        match = self._saves.match
        chair = self._roster.chairs(match).get(self._roster.playing.id, -1)
        return -1 if chair in self._hosted.seated(match) else chair

    guests = model("_guests")
    ownChair = Property(int, _own_chair, notify=changed)
    """Of whoever is playing, while it is on this screen; or -1."""
    notice = Property(str, lambda self: self._notices.notice, notify=noticed)
    open = Property(bool, lambda self: self._lobby.server is not None, notify=changed)
    match = Property(str, lambda self: MatchTexts().title(self._saves.match), notify=changed)
    chairs = Property(STRINGS, _chairs, notify=changed)
    """Who is in each; and an empty one, if the table has room for it."""

    @Slot(result=str)
    def begin(self) -> str:
        """Says what went wrong, if anything."""
        if self._lobby.server is None:
            fault = self._lobby.open(self._only)
            if not (server := self._lobby.server):
                return self.tr("The table cannot be opened: {cause}.").format(cause=fault)
            if self._link.open(server) and self._hosted.guests:
                QTimer.singleShot(0, self, self._tell_of_the_new_link)
        return ""

    @Slot()
    def _tell_of_the_new_link(self) -> None:
        self.wanted.emit(self.tr("The link has changed, so your friends need this new one."))

    @Slot(result=bool)
    def hasGuests(self) -> bool:
        return bool(self._hosted.guests or self._relay.seated)

    @Slot()
    def end(self) -> None:
        """The guests' seats come to this screen."""
        self._lobby.close(RefusalReason.CLOSED)
        self._link.close()
        self._hosted.close()
        self._sit_again()

    def stop(self) -> None:
        """For now only: the guests can come back when the match is continued."""
        self._relay.stop()
        self._lobby.close(None)
        self._link.close()

    @Slot(str, int)
    def seat(self, key: str, chair: int) -> None:
        if knock := self._lobby.knocks.get(key):
            self._seat(self._lobby.let_in(key, self._who(knock.name, chair)), chair)
        elif guest := self._hosted.guests.get(key):
            self._seat(guest, chair)

    @Slot(str)
    def seatAsMyself(self, key: str) -> None:
        if key in self._lobby.knocks and (chair := self._own_chair()) >= 0:
            self._seat(self._lobby.let_in(key, self._roster.playing.id), chair)

    def _who(self, name: str, chair: int) -> str:
        """Whoever goes by that name here, unless they are in another chair: then this is somebody new."""
        known, match = self._roster.called(name), self._saves.match
        others = (match.seats[seat] for seat in match.people if seat != chair)
        person = known.id if known else ""
        taken = person_key(name, person) in (person_key(one.name, one.person) for one in others)
        return os.urandom(4).hex() if taken else person

    def _seat(self, guest: Guest, chair: int) -> None:
        """A newcomer takes over a hand in play, if the table stays as it is. Otherwise it is dealt anew."""
        self._hosted.move(guest.key, SeatPlace.AWAY)
        match, table = self._saves.match, self._table_with(guest.seat, chair)
        before = self._hosted.guests.get(match.seats[chair].person) if chair < len(match.seats) else None
        takes_over = self._can_take_over(table, chair, guest.key)
        if takes_over:
            self._note_as_taken(match.seats[chair].person)
        # They have come back without their secret.
        if (
            before
            and before.name.casefold() == guest.name.casefold()
            and before.key not in self._relay.devices
        ):
            self._hosted.forget(before.key)
        if takes_over:
            self._saves.keep(self._saves.tab, replace(match, seats=table.seats))
            self._current.sit_at_the_tab()
        else:
            self._starter.start(table)

    @Slot(str, str)
    def move(self, key: str, played: str) -> None:
        """The seat of a guest who is connected is theirs alone."""
        if key not in self._hosted.guests or (played != SeatPlace.AWAY and key in self._relay.devices):
            return
        if SeatPlace.HERE in (played, self._hosted.guests[key].played):
            self._note_as_taken(key)
        self._hosted.move(key, SeatPlace(played))
        self._sit_again()

    @Slot(str)
    def turnAway(self, key: str) -> None:
        if (guest := self._hosted.guests.get(key)) and guest.played is SeatPlace.HERE:
            self._note_as_taken(key)
        self._lobby.turn_away(key)
        self._sit_again()

    @Slot(str, result=int)
    def formerChair(self, key: str) -> int:
        """The one with that name, if nobody is connected to it; or -1."""
        match, knock = self._saves.match, self._lobby.knocks.get(key)
        free = (chair for chair in match.people if match.seats[chair].person not in self._relay.devices)
        named = (
            chair for chair in free if knock and match.seats[chair].name.casefold() == knock.name.casefold()
        )
        return next(named, -1)

    @Slot(str, result=int)
    def likeliestChair(self, key: str) -> int:
        """Else not the first, which is most often the host's, nor a guest's."""
        seats, guests = self._saves.match.seats, self._hosted.guests
        free = (chair for chair, one in enumerate(seats) if chair and one.person not in guests)
        former = self.formerChair(key)
        return former if former >= 0 else next(free, len(seats) if len(self._chairs()) > len(seats) else 0)

    @Slot(str, int, result=bool)
    def dealsAnew(self, key: str, chair: int) -> bool:
        """Seating that guest there would put a match that is under way on the shelf."""
        match = self._saves.match
        table = self._table_with(Seat("", None, key), chair)
        return match.begun and match.winner is None and not self._can_take_over(table, chair, key)

    def _can_take_over(self, table: Match, chair: int, key: str) -> bool:
        match = self._saves.match
        if (table.rules, tab_for(table)) != (match.rules, tab_for(match)) or match.origin is Origin.LADDER:
            return False
        free = match.seats[chair].person not in self._relay.devices
        return (
            free and match.begun and match.winner is None and key not in (one.person for one in match.seats)
        )

    def _note_as_taken(self, key: str) -> None:
        """If that is a guest with a hand in play, every seat is told that another may see it."""
        saves = self._saves
        seats = [one.person for one in saves.match.seats]
        if GUEST.match(key) and key in seats and saves.match.turn is not None:
            self._hosted.note_as_taken(saves.match, saves.match_id, seats.index(key))
            self._toasts.give(AttendanceTexts().taken(self._lobby.names(saves.match)[key]), READING_MS)

    def _table_with(self, guest: Seat, chair: int) -> Match:
        match = self._saves.match
        draft = Draft(match.rules, match.seats).with_seats(max(chair + 1, match.rules.seats))
        return Match(draft.rules, self._roster.up_to_date(draft.with_sitter(chair, guest).seats))

    def _sit_again(self) -> None:
        if self._current.tab:
            self._current.sit_at_the_tab()
        self._show()

    @Slot()
    def _sit_down(self) -> None:
        self._relay.sit_down()
        if self._relay.seated and (fault := self.begin()):
            self.wanted.emit(fault)
        self._show()

    @Slot()
    def _show(self) -> None:
        names = self._lobby.names(self._saves.match) if self._lobby.server else {}
        rows = [GuestRow(key, names[key], self.tr("asks to join"), True) for key in self._lobby.knocks]
        self._guests.replace(
            [*(self._row(guest, names[key]) for key, guest in self._hosted.guests.items()), *rows]
            if self._lobby.server
            else []
        )
        self._notices.look()
        self.missed.emit(self._hosted.guests.keys() - self._relay.devices.keys())
        self.changed.emit()

    def _row(self, guest: Guest, name: str) -> GuestRow:
        seats = [one.person for one in self._saves.match.seats]
        seat = seats.index(guest.key) if guest.key in seats else -1
        where = {
            SeatPlace.AWAY: self.tr("seat {number}").format(number=seat + 1),
            SeatPlace.HERE: self.tr("playing on this screen"),
            SeatPlace.BY_A_MACHINE: self.tr("a machine is standing in"),
        }[guest.played]
        notes = (
            self.tr("connected") if guest.key in self._relay.devices else self.tr("away"),
            where if seat >= 0 else self.tr("no chair"),
        )
        away = guest.key not in self._relay.devices
        return GuestRow(guest.key, name, " · ".join(notes), False, seat, guest.played.value, away)

    @Slot(str)
    def _give_the_seat_back(self, key: str) -> None:
        if self._hosted.guests[key].played is not SeatPlace.AWAY:
            self.move(key, SeatPlace.AWAY)
