"""Seating people and animals at a picture of the table."""

from typing import NamedTuple

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.history.totals import GUEST
from dominoes_qt.layout.chairs import round_the_table
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.faces import faces
from dominoes_qt.presentation.rows import STRINGS, Rows, model, row
from dominoes_qt.records import isolated
from dominoes_qt.rules import DEFAULT_GAME, GAMES, LEVELS, Match, Seat
from dominoes_qt.rules.options import SHORT_MATCH
from dominoes_qt.screens.common.starter import Starter
from dominoes_qt.session.characters import USUAL_LEVELS, animal
from dominoes_qt.session.guide import guide_to
from dominoes_qt.storage.hosted_table import HostedTable
from dominoes_qt.storage.roster import Roster
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.seating import tab_for
from dominoes_qt.text.games import CARDS, GameTexts
from dominoes_qt.text.names import Names
from dominoes_qt.text.options import OptionTexts

from .draft import Draft


@row
class ChairRow(NamedTuple):
    edge: str
    along: float
    """From 0 at the top or the left of that edge, to 1."""
    name: str
    who: str
    initial: str
    side: int
    key: str
    """The person's, or the animal's."""
    note: str
    spoken: str


@row
class AnimalRow(NamedTuple):
    key: str
    name: str
    level: str


@qml_singleton
class Setup(QObject):
    changed = Signal()
    started = Signal()

    def __init__(self, starter: Starter, saves: Saves, roster: Roster, hosted: HostedTable) -> None:
        super().__init__()
        self._hosted = hosted
        self._starter, self._saves, self._roster, self._names = starter, saves, roster, Names()
        self._chairs, self._animals = Rows[ChairRow](self), Rows[AnimalRow](self)
        self.draft = Draft.of(self._saves.seating.first_match("2"))
        self._away: set[str] = set()

    def _caveats(self) -> str:
        there = self._saves.saved(tab_for(Match(*self.draft)))
        waits = there is not None and there.begun and there.winner is None
        seated = {seat.person for seat in self.draft.seats}
        left_out = [isolated(guest.name) for key, guest in self._hosted.guests.items() if key not in seated]
        said = (
            [self.tr("There is no chair for {names}.").format(names=self._names.both(left_out))]
            if left_out
            else []
        )
        return " ".join([*said, *[self.tr("Your unfinished match will wait at Home.")] * waits])

    def _lengths(self) -> list[int]:
        rules = self.draft.rules
        return [] if rules.is_race else sorted({SHORT_MATCH, 7, rules.hands, rules.set + 1})

    def _duration(self) -> str:
        rules, seats = self.draft
        if rules.is_race:
            return ""
        people, full = sum(not seat.machine for seat in seats) / len(seats), rules.set + 1
        minutes, longest = (
            CARDS[rules.game].minutes_for(hands, people, SHORT_MATCH) for hands in (rules.hands, full)
        )
        text = self.tr("About {minutes} minutes. All {full} take about {longest}.")
        if rules.hands == full:
            text = self.tr("The full match: about {minutes} minutes.")
        return text.format(minutes=minutes, full=full, longest=longest)

    game = Property(str, lambda self: self.draft.rules.game, notify=changed)
    name = Property(str, lambda self: GameTexts().of(self.draft.rules.game).name, notify=changed)
    line = Property(str, lambda self: GameTexts().of(self.draft.rules.game).line, notify=changed)
    goal = Property(str, lambda self: OptionTexts().goal(self.draft.rules), notify=changed)
    hands = Property(int, lambda self: self.draft.rules.hands, notify=changed)
    lengths = Property(list, _lengths, notify=changed)
    duration = Property(str, _duration, notify=changed)
    guided = Property(
        bool,
        lambda self: (game := self.draft.rules.game) != DEFAULT_GAME and bool(guide_to(game)),
        notify=changed,
    )
    seats = Property(int, lambda self: self.draft.rules.seats, notify=changed)
    seatCounts = Property(list, lambda self: list(GAMES[self.draft.rules.game].seat_counts), notify=changed)
    seated = Property(STRINGS, lambda self: [chair.key for chair in self._chairs.rows], notify=changed)
    levels = Property(STRINGS, lambda self: [seat.machine or "" for seat in self.draft.seats], notify=changed)
    crowded = Property(bool, lambda self: self.draft.rules.seat_counts[-1] > 4, notify=changed)
    """The table may need room for eight."""
    caveats = Property(str, _caveats, notify=changed)
    chairs, animals = model("_chairs"), model("_animals")

    @property
    def everybody(self) -> list[Seat]:
        return [person.seat(alone=False) for person in self._roster.people.values()]

    @Slot(str)
    def begin(self, game: str) -> None:
        """With no game, from the match on the table."""
        draft = Draft.of(self._saves.last_table(game) if game else self._saves.rematch())
        # Friends who have come to play move from game to game together.
        if game and (hosted := self._saves.hosted_match()):
            guests, seats = self._hosted.guests, hosted.seats
            people = [
                seats[n]
                for n in hosted.people
                if seats[n].person in guests or not GUEST.match(seats[n].person)
            ]
            here = {seat.person for seat in people}
            draft = draft.with_people(
                [*people, *(one.seat for key, one in guests.items() if key not in here)]
            )
        self.change(draft)
        names, by_strength = self._names, sorted(USUAL_LEVELS.items(), key=lambda one: LEVELS.index(one[1]))
        self._animals.replace(
            [AnimalRow(key, names.character(key), names.level(level)) for key, level in by_strength]
        )

    @Slot(int)
    def chooseSeats(self, seats: int) -> None:
        self.change(self.draft.with_seats(seats, self.everybody))

    @Slot(int)
    def chooseHands(self, hands: int) -> None:
        self.change(self.draft.with_option("hands", hands))

    @Slot()
    def startGuide(self) -> None:
        self.started.emit()
        self._starter.startGuide(self.draft.rules.game)

    @Slot(int, str)
    def seatPerson(self, chair: int, key: str) -> None:
        guest = self._hosted.guests.get(key)
        self.change(
            self.draft.with_sitter(chair, guest.seat if guest else self._roster.people[key].seat(alone=False))
        )

    @Slot(int, str, result=bool)
    def seatAnimal(self, chair: int, key: str) -> bool:
        """False if that would leave no chair for a person."""
        self.change(self.draft.with_sitter(chair, animal(key)))
        return self._chairs.rows[chair].key == key

    @Slot(int, str)
    def chooseLevel(self, chair: int, level: str) -> None:
        self.change(self.draft.with_level(chair, level))

    @Slot()
    def start(self) -> None:
        self.started.emit()
        self._starter.start(Match(self.draft.rules, self._roster.up_to_date(self.draft.seats)))

    @Slot(object)
    def mark_as_away(self, guests: set[str]) -> None:
        if guests != self._away:
            self._away = guests
            self.change(self.draft)

    def change(self, draft: Draft) -> None:
        self.draft = draft._replace(seats=self._roster.up_to_date(draft.seats))
        edges = round_the_table(draft.rules, 0).items()
        places = {seat: (edge, (n + 0.5) / len(row)) for edge, row in edges for n, seat in enumerate(row)}
        self._chairs.replace([self._chair(seat, *places[seat]) for seat in sorted(places)])
        self.changed.emit()

    def _chair(self, number: int, edge: str, along: float) -> ChairRow:
        rules, seats = self.draft
        names, seat, face = self._names.seated(seats), seats[number], faces(seats)[number]
        partners = [other for other in rules.seats_of(rules.side(number)) if other != number]
        state = self.tr("away") if seat.person in self._away else self._names.level(seat.machine or "")
        paired = self.tr("with {partner}").format(partner=names[partners[0]]) if partners else ""
        if partners and seats[partners[0]].name == "You":
            paired = self.tr("your partner")
        spoken = self.tr("Seat {number}: {name}").format(number=number + 1, name=names[number])
        return ChairRow(
            edge,
            along,
            names[number],
            *face,
            side=rules.side(number),
            key=face.who if seat.machine else seat.person,
            note=" · ".join(filter(None, [state, paired])),
            spoken=", ".join(filter(None, [spoken, state, paired])),
        )
