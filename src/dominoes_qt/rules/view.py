"""What one seat may know. Bots and the screen get this, never the match."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from .games import Rules
from .line import Line
from .match import Match, Seat
from .moves import End, Lay, Lead, Move, Played, Stuck
from .outcome import Outcome, added
from .tiles import Tile


@dataclass(frozen=True, slots=True)
class Exposed:
    """Every hand and the boneyard, turned face up."""

    held: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seats: tuple[Seat, ...]
    seat: int | None
    """Whose view this is; None for an onlooker, who sees nobody's tiles."""
    own: tuple[Tile, ...]
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    counts: tuple[int, ...]
    boneyard: int
    line: Line | None
    free_lead: bool
    turn: int | None
    history: tuple[Played, ...]
    outcomes: tuple[Outcome, ...]
    counted: tuple[int, ...]
    """What each side has scored during this hand's play. It is in `scores` already."""
    scores: tuple[int, ...]
    winner: int | None
    outcome: Outcome | None
    """Of this hand, once it is over."""
    exposed: Exposed | None

    @staticmethod
    def of(match: Match, seat: int | None) -> "View":
        hand = match.hand
        return View(
            rules=match.rules,
            seats=match.seats,
            seat=seat,
            own=() if seat is None else hand.held[seat],
            legal=hand.legal if seat == hand.turn else (),
            counts=tuple(map(len, hand.held)),
            boneyard=len(hand.boneyard),
            line=hand.line,
            free_lead=hand.start.free_leader is not None,
            turn=hand.turn,
            history=hand.history,
            outcomes=tuple(past.outcome for past in match.hands if past.outcome),
            counted=hand.counted,
            scores=match.scores,
            winner=match.winner,
            outcome=hand.outcome,
            exposed=Exposed(hand.held, hand.boneyard) if hand.outcome else None,
        )

    @staticmethod
    def face_up(match: Match) -> "View":
        """For looking back over a match that is finished."""
        return replace(View.of(match, None), exposed=Exposed(match.hand.held, match.hand.boneyard))

    def before_showdown(self) -> "View":
        """The last move of a hand has been made, but nothing is turned up or scored yet."""
        if self.outcome is None:
            return self
        side = self.rules.side(self.outcome.winner or 0)
        scores = added(self.scores, side, -self.outcome.award - self.outcome.bonus)
        return replace(
            self, outcome=None, exposed=None, outcomes=self.outcomes[:-1], scores=scores, winner=None
        )

    @property
    def unseen(self) -> tuple[Tile, ...]:
        seen = {*self.own, *(self.line.tiles if self.line else ())}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def unseen_by_number(self) -> list[int]:
        """How many unseen tiles carry each number. Empty for an onlooker, and once the hand is over."""
        unseen, numbers = self.unseen, () if self.seat is None or self.outcome else range(self.rules.set + 1)
        return [sum(number in tile for tile in unseen) for number in numbers]

    @property
    def stock(self) -> int:
        return self.rules.stock(self.boneyard)

    @property
    def needed(self) -> tuple[int, ...]:
        """What each side still needs for the match."""
        return tuple(self.rules.target - score for score in self.scores)

    @property
    def drawn_dry(self) -> bool:
        return self.boneyard == 0 < self.rules.undealt

    @property
    def just_scored(self) -> int:
        """What the count gave for the last move."""
        scoring = self.rules.scoring
        if self.line is None or not scoring.counts_ends or isinstance(self.history[-1].move, Stuck):
            return 0
        return scoring.for_count(self.line.total)

    @property
    def stuck(self) -> Stuck | None:
        """The one move left when it is this seat's turn and nothing fits."""
        return next((move for move in self.legal if isinstance(move, Stuck)), None)

    @property
    def last_laid(self) -> Tile | None:
        return next((move.tile for _, move in reversed(self.history) if not isinstance(move, Stuck)), None)

    def replayed(self) -> Iterator[tuple[int, Move, Line | None]]:
        """Each move, with its seat and the line that it was made on."""
        line = None
        for seat, move in self.history:
            yield seat, move, line
            if isinstance(move, Lead):
                line = Line.start(move, self.rules.spinner)
            elif line and isinstance(move, Lay):
                line = line.after(move)

    def lacking(self) -> list[set[int]]:
        """For each seat, the numbers on which it has passed since it last drew."""
        lacks: list[set[int]] = [set() for _ in self.seats]
        for seat, move, line in self.replayed():
            if line and move is Stuck.PASS:
                lacks[seat].update(line.ends.values())
            elif move is Stuck.DRAW:
                lacks[seat].clear()
        return lacks

    def has_passed(self, seat: int) -> bool:
        """At its last turn."""
        return next((move for mover, move in reversed(self.history) if mover == seat), None) is Stuck.PASS

    def ways_to_lay(self, tile: Tile) -> tuple[Lead | Lay, ...]:
        return tuple(move for move in self.legal if not isinstance(move, Stuck) and move.tile == tile)

    def line_after(self, move: Lead | Lay) -> Line:
        if isinstance(move, Lead):
            return Line.start(move, self.rules.spinner)
        assert self.line is not None
        return self.line.after(move)

    def effect(self, move: Lead | Lay) -> Hashable:
        """Equal for two moves that differ only in where the tile lies."""
        if isinstance(move, Lead) or self.line is None:
            return move.tile
        rules = self.rules
        if not (rules.spinner or rules.scoring.counts_ends):
            return move.tile, self.line.ends[move.end]
        tip = self.line.tips[move.end]
        return (
            move.tile,
            tip if rules.scoring.counts_ends else tip._replace(halves=0),
            bool(rules.capicua) and move.end in (End.L, End.R),
        )

    def points_for(self, move: Lead | Lay) -> int:
        """What the count would give."""
        scoring = self.rules.scoring
        return scoring.for_count(self.line_after(move).total) if scoring.counts_ends else 0
