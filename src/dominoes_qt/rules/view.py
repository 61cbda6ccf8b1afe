"""What one seat may know. Bots and the screen get this, never the match."""

from dataclasses import dataclass, replace

from .games import Rules
from .line import Line
from .match import Match, Seat
from .moves import Lay, Lead, Move, Played, Stuck
from .scoring import Outcome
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
    turn: int | None
    history: tuple[Played, ...]
    outcomes: tuple[Outcome, ...]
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
            turn=hand.turn,
            history=hand.history,
            outcomes=tuple(past.outcome for past in match.hands if past.outcome),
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
        scores = tuple(a - b for a, b in zip(self.scores, self.outcome.points, strict=True))
        return replace(
            self, outcome=None, exposed=None, outcomes=self.outcomes[:-1], scores=scores, winner=None
        )

    @property
    def unseen(self) -> tuple[Tile, ...]:
        seen = {*self.own, *(self.line.tiles if self.line else ())}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def stuck(self) -> Stuck | None:
        """The one move left when it is this seat's turn and nothing fits."""
        return next((move for move in self.legal if isinstance(move, Stuck)), None)

    @property
    def last_laid(self) -> Tile | None:
        return next((move.tile for _, move in reversed(self.history) if not isinstance(move, Stuck)), None)

    def ways_to_lay(self, tile: Tile) -> tuple[Lead | Lay, ...]:
        return tuple(move for move in self.legal if not isinstance(move, Stuck) and move.tile == tile)
