"""The games that grow from an engine, in which everybody scores what they hold and the lowest total wins."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, dropwhile
from typing import ClassVar, Self

from dominoes_qt.rules.game import History, Rules
from dominoes_qt.rules.hand import Hand
from dominoes_qt.rules.line import Ends, Line
from dominoes_qt.rules.moves import DRAW, End, Lay, Lead, Move, RuleError, Stuck
from dominoes_qt.rules.options import Direction, Opening, Value, checked
from dominoes_qt.rules.outcome import Ending, Outcome
from dominoes_qt.rules.tiles import Tile, full_set

MEXICAN = "M"
ENGINE_ROOM, TOES = 4, 3


@dataclass(frozen=True, kw_only=True)
class RoundAnEngine(Rules):
    seat_counts: ClassVar[Sequence[int]] = range(2, 9)
    options: ClassVar[Mapping[str, Sequence[Value]]] = {
        "hands": range(1, 14),
        "set": (9, 12),
        "hand_size": range(1, 46),
        "blank": (0, 50),
        "direction": tuple(Direction),
    }
    sign, has_engine = -1, True

    hands: int
    blank: int = 0

    @classmethod
    def of(cls, seats: int, overrides: Mapping[str, object]) -> Self:
        most = int(checked("set", overrides.get("set", cls.usual["set"]), cls.options["set"])) + 1
        hands = checked("hands", overrides.get("hands", most), range(1, most + 1))
        return replace(super().of(seats, {**overrides, "hands": hands}), overrides=dict(overrides))

    @property
    def changes(self) -> dict[str, Value]:
        """Another set brings its own usual numbers of hands and of tiles."""
        usual, changes = self.of(self.seats, {"set": self.set}), super().changes
        sized = {name: getattr(self, name) for name in ("hands", "hand_size")}
        kept = {name: value for name, value in changes.items() if name not in sized}
        return kept | {name: value for name, value in sized.items() if value != getattr(usual, name)}

    @classmethod
    def hand_sizes(cls, seats: int, top: int) -> range:
        return range(1, (len(full_set(top)) - 1) // seats + 1)

    def leader(self, earlier: Sequence[Hand]) -> int | None:
        return len(earlier) % self.seats

    def first_line(self, hand: int) -> Line:
        engine = Lead(self.set - hand, self.set - hand)
        return Line(engine, (), Ends(dict.fromkeys(self.first_ends(engine.tile), engine.left).items()))

    @abstractmethod
    def first_ends(self, engine: Tile) -> list[End]: ...

    @abstractmethod
    def owed(self, line: Line) -> End | None:
        """The double that must be played on before anything else."""

    @abstractmethod
    def places(self, line: Line, history: History, seat: int) -> Iterable[End]: ...

    def is_live(self, line: Line, number: int) -> bool:
        """Some tile with that number is not yet on the table."""
        return (line.lead.left == number) + sum(number in tile for tile, _ in line.laid) <= self.set

    def lays(self, line: Line, history: History, seat: int, tiles: tuple[Tile, ...]) -> tuple[Lay, ...]:
        places = [(end, line.ends[end]) for end in self.places(line, history, seat)]
        return tuple([Lay(tile, end) for tile in tiles for end, number in places if number in tile])

    def moves(self, hand: Hand, seat: int) -> tuple[Move, ...]:
        assert hand.line is not None
        if lays := self.lays(hand.line, hand.history, seat, hand.held[seat]):
            return lays
        if hand.boneyard:
            return (Stuck.PASS if hand.history[-1:] == ((seat, DRAW),) else DRAW,)
        return () if self.is_blocked(hand.line, tuple(chain(*hand.held))) else (Stuck.PASS,)

    @abstractmethod
    def is_blocked(self, line: Line, held: tuple[Tile, ...]) -> bool: ...

    def check(self, hand: Hand, seat: int, move: Move) -> None:
        line, first = hand.line, hand.legal[0]
        assert line is not None
        if isinstance(move, Lead):
            raise RuleError(f"{move.tile} needs a place, such as {Lay(move.tile, next(iter(line.ends)))}")
        if isinstance(move, Lay):
            if move.tile not in hand.held[seat]:
                raise RuleError(f"seat {seat} does not hold {move.tile}")
            if move.end not in line.ends:
                raise RuleError(f"{move.end} is no open end")
            if line.ends[move.end] not in move.tile:
                raise RuleError(f"{move.tile} does not fit {move.end}, which shows {line.ends[move.end]}")
            raise RuleError(self.why_not(line, hand.history, seat, move.end))
        if move == Stuck.STOP:
            raise RuleError("stop only ends an opening of Mexican Train that could go on")
        if isinstance(first, Lay):
            raise RuleError(f"seat {seat} may not {move}, because its {first.tile} fits")
        if first is DRAW:
            raise RuleError(f"seat {seat} may not pass before it has drawn")
        raise RuleError(
            f"seat {seat} has drawn its one tile, and must pass" if hand.boneyard else "the boneyard is empty"
        )

    def why_not(self, line: Line, history: History, seat: int, end: End) -> str:
        return f"the double on {self.owed(line)} must be played on first"

    def cost(self, tile: Tile) -> int:
        return tile.pips or self.blank

    def outcome(self, hand: Hand) -> Outcome:
        left, seat = tuple(sum(map(self.cost, tiles)) for tiles in hand.held), hand.history[-1].seat
        if not hand.held[seat]:
            return Outcome(Ending.OUT, seat, left, left)
        return Outcome(
            Ending.BLOCKED, left.index(min(left)) if left.count(min(left)) == 1 else None, left, left
        )

    def payers(self, outcome: Outcome) -> list[int]:
        return [seat for seat, left in enumerate(outcome.pips) if left]

    def winner(self, scores: tuple[int, ...], outcomes: Iterable[Outcome]) -> int | None:
        last_first = [outcome.points for outcome in outcomes][::-1]
        if len(last_first) < self.hands:
            return None
        places = list(zip(scores, *last_first, strict=True))
        return places.index(min(places))


def train_of(seat: int) -> End:
    return f"T{seat + 1}"


@dataclass(frozen=True, kw_only=True)
class MexicanTrain(RoundAnEngine):
    game, options = "mexican-train", {**RoundAnEngine.options, "opening": tuple(Opening)}
    usual: ClassVar = {"set": 12}
    has_trains = True

    opening: Opening = Opening.CHAIN

    @classmethod
    def usual_hand_size(cls, seats: int, top: int) -> int:
        return ((15, 12, 10) if top == 12 else (10, 7, 6))[(seats > 4) + (seats > 6)]

    def first_ends(self, engine: Tile) -> list[End]:
        return [*map(train_of, range(self.seats)), MEXICAN]

    def marked(self, history: History) -> set[End]:
        """A seat's latest pass or lay on its own train settles it, so little of a long hand is read."""
        marks: set[End] = set()
        unsettled = {seat: train_of(seat) for seat in range(self.seats)}
        for seat, move in reversed(history):
            if seat not in unsettled:
                continue
            if move is Stuck.PASS:
                marks.add(unsettled.pop(seat))
            elif isinstance(move, Lay) and move.end == unsettled[seat]:
                del unsettled[seat]
            if not unsettled:
                break
        return marks

    def is_opening(self, history: History, seat: int) -> bool:
        since = dropwhile(lambda played: played.seat != seat, history)
        return self.opening is Opening.CHAIN and all(mover == seat for mover, _ in since)

    def open_doubles(self, line: Line) -> list[End]:
        """The first to be laid comes first."""
        doubles: dict[End, int] = {}
        for tile, end in line.laid:
            if tile.high == tile.low:
                doubles[end] = tile.high
            elif doubles:
                doubles.pop(end, None)
        return [end for end, number in doubles.items() if self.is_live(line, number)]

    def owed(self, line: Line) -> End | None:
        return next(iter(self.open_doubles(line)), None)

    def places(self, line: Line, history: History, seat: int) -> Iterable[End]:
        if self.is_opening(history, seat):
            return [train_of(seat)]
        if owed := self.owed(line):
            return [owed]
        open_to_it = {train_of(seat), MEXICAN, *self.marked(history)}
        return [end for end in line.ends if end in open_to_it]

    def moves(self, hand: Hand, seat: int) -> tuple[Move, ...]:
        moves = super().moves(hand, seat)
        if (
            moves
            and hand.history
            and hand.history[-1].seat == seat
            and isinstance(hand.history[-1].move, Lay)
        ):
            assert hand.line is not None
            if self.is_opening(hand.history, seat) and train_of(seat) not in self.open_doubles(hand.line):
                return (*moves, Stuck.STOP)
        return moves

    def is_blocked(self, line: Line, held: tuple[Tile, ...]) -> bool:
        return not any(map(line.fits, held))

    def why_not(self, line: Line, history: History, seat: int, end: End) -> str:
        if self.is_opening(history, seat):
            return f"seat {seat} opens on its own train, {train_of(seat)}"
        return super().why_not(line, history, seat, end) if self.owed(line) else f"{end} is not marked"

    def next_turn(self, hand: Hand) -> int | None:
        (seat, move), line = hand.history[-1], hand.line
        assert line is not None
        again = move is DRAW
        if isinstance(move, Lay):
            again = move.tile.is_double and self.is_live(line, move.tile.high)
            if self.is_opening(hand.history, seat):
                again |= any(line.ends[move.end] in tile for tile in hand.held[seat])
        return (seat + (not again)) % self.seats if hand.held[seat] else None


class ChickenFoot(RoundAnEngine):
    """An end is named for the tile that is there."""

    game = "chicken-foot"
    usual: ClassVar = {"set": 9, "blank": 50}

    @classmethod
    def usual_hand_size(cls, seats: int, top: int) -> int:
        return 7 if seats <= 6 else 6

    def first_ends(self, engine: Tile) -> list[End]:
        return [str(engine)]

    def room(self, line: Line, end: End) -> int:
        """How many more tiles it takes."""
        high, _, low = end.partition("-")
        whole = ENGINE_ROOM if end == str(line.lead.tile) else TOES if high == low else 1
        return whole - sum(lay.end == end for lay in line.laid)

    def line_after(self, line: Line | None, move: Lead | Lay) -> Line:
        assert line is not None and isinstance(move, Lay)
        ends = {**line.ends, str(move.tile): move.tile.other(line.ends[move.end])}
        if self.room(line, move.end) == 1:
            del ends[move.end]
        return Line(line.lead, (*line.laid, move), Ends(ends.items()))

    def effect(self, line: Line | None, move: Lead | Lay) -> Hashable:
        return (move.tile, line.ends[move.end]) if line and isinstance(move, Lay) else move

    def owed(self, line: Line) -> End | None:
        doubles = (end for end, number in line.ends.items() if end == f"{number}-{number}")
        return next((end for end in doubles if self.is_live(line, line.ends[end])), None)

    def places(self, line: Line, history: History, seat: int) -> Iterable[End]:
        return [owed] if (owed := self.owed(line)) else line.ends

    def is_blocked(self, line: Line, held: tuple[Tile, ...]) -> bool:
        return not self.lays(line, (), 0, held)

    def next_turn(self, hand: Hand) -> int | None:
        seat, move = hand.history[-1]
        return (seat + (move is not DRAW)) % self.seats if hand.held[seat] else None
