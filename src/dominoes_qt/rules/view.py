"""What one seat may know. Bots and the screen get this, never the match."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from operator import add, sub
from typing import Protocol, Self

from .deal import Deal
from .game import Rules
from .hand import Hand, Start
from .match import Match, Seat
from .moves import Move, Own, Played, Stuck
from .outcome import Outcome
from .tiles import Tile


class OnTheTable(Protocol):
    """What a family has on its table. Nothing outside it knows more of that than this."""

    @property
    def tiles(self) -> tuple[Tile, ...]: ...


@dataclass(frozen=True, slots=True)
class View(ABC):
    """A family's subclass adds what follows from these facts in its games, and no more facts."""

    rules: Rules
    seats: tuple[Seat, ...]
    seat: int | None
    """Whose view this is; None for an onlooker, who sees nobody's tiles."""
    own: tuple[Tile, ...]
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    counts: tuple[int, ...]
    boneyard: int
    board: OnTheTable | None
    free_lead: bool
    turn: int | None
    history: tuple[Played, ...]
    outcomes: tuple[Outcome, ...]
    counted: tuple[int, ...]
    """What each side has scored during this hand's play. It is in `scores` already."""
    just_scored: int
    scores: tuple[int, ...]
    winner: int | None
    outcome: Outcome | None
    """Of this hand, once it is over."""
    exposed: Deal | None
    """Every hand and the boneyard, once they are turned face up."""

    @staticmethod
    def of(match: Match, seat: int | None) -> "View":
        hand = match.hand
        return match.rules.view_type(
            rules=match.rules,
            seats=match.seats,
            seat=seat,
            own=() if seat is None else hand.held[seat],
            legal=hand.legal if seat == hand.turn else (),
            counts=tuple(map(len, hand.held)),
            boneyard=len(hand.boneyard),
            board=hand.board,
            free_lead=hand.start.leader is not None,
            turn=hand.turn,
            history=hand.history,
            outcomes=tuple(match.outcomes),
            counted=hand.counted,
            just_scored=hand.just_scored,
            scores=match.scores,
            winner=match.winner,
            outcome=hand.outcome,
            exposed=Deal(hand.held, hand.boneyard) if hand.outcome else None,
        )

    @staticmethod
    def face_up(match: Match, seat: int | None = None) -> "View":
        """For looking back over a hand that is finished, and for a puzzle."""
        return replace(View.of(match, seat), exposed=Deal(match.hand.held, match.hand.boneyard))

    def before_showdown(self) -> Self:
        """The last move of a hand has been made, but nothing is turned up or scored yet."""
        if self.outcome is None:
            return self
        scores = tuple(map(add, self.counted, map(sub, self.scores, self.outcome.points)))
        return replace(
            self, outcome=None, exposed=None, outcomes=self.outcomes[:-1], scores=scores, winner=None
        )

    @property
    def unseen(self) -> tuple[Tile, ...]:
        seen = {*self.own, *(self.board.tiles if self.board else ())}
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
    def side_on_turn(self) -> int:
        return self.rules.side(self.turn or 0)

    @property
    def drawn_dry(self) -> bool:
        return self.boneyard == 0 < self.rules.undealt

    @property
    def stuck(self) -> Stuck | None:
        """The one move left when it is this seat's turn and nothing fits."""
        return move if len(self.legal) == 1 and isinstance(move := self.legal[0], Stuck) else None

    @property
    def layless(self) -> Stuck | None:
        """The move that it may make instead of a lay: the one that it is stuck with, a stop or a claim."""
        stuck = next((move for move in self.legal if isinstance(move, Stuck)), None)
        return stuck or (Stuck.CLAIM if self.claim() else None)

    @property
    def calls(self) -> list[Move]:
        """The choices that take no tile, such as bids. Each has a `place` of its own."""
        return [move for move in self.legal if move.place and not move.tile]

    def first_call(self) -> Move:
        """Where a choice among them begins."""
        return self.calls[0]

    def idle_call(self) -> str:
        """The place of a call that can be pointed at but not yet made, if there is one."""
        return ""

    def considerations(self) -> list[str]:
        """The places of the calls, made now or later, by which this seat may try sorting its hand."""
        return []

    def claim(self) -> tuple[Move, ...]:
        """This seat's moves to the end of the hand, if nothing that the others do can matter."""
        return ()

    def arranged(self, tiles: list[Tile], considering: str = "") -> list[Tile]:
        """A hand in the order that the game has a use for: as things stand, or after the call considered."""
        return tiles

    @property
    def last_laid(self) -> Tile | None:
        return next((move.tile for _, move in reversed(self.history) if move.tile), None)

    def boards(self) -> list[Own]:
        """Before each move, and after the last."""
        boards = [self.rules.first_board(len(self.outcomes) - bool(self.outcome))]
        for _, move in self.history:
            boards.append(boards[-1] if isinstance(move, Stuck) else self.rules.board_after(boards[-1], move))
        return boards

    def replayed(self) -> Iterator[tuple[int, Own, Own]]:
        """Each move, with its seat and the board that it was made on."""
        return ((seat, move, board) for (seat, move), board in zip(self.history, self.boards(), strict=False))

    @abstractmethod
    def lacked(self, made: int, board: Own, /) -> Iterable[Tile]:
        """The tiles that a move of the history, made on that board, shows its seat not to hold."""

    def dealt_to_nobody(self) -> Iterable[Tile]:
        """As far as the way in which the hand began shows."""
        return ()

    @abstractmethod
    def keeps_the_rules(self) -> bool:
        """Its history and its legal moves could be those of a real hand."""

    def last_turn(self, seat: int) -> list[Move]:
        """The moves of its latest turn, which may be under way."""
        moves: list[Move] = []
        for mover, move in reversed(self.history):
            if mover == seat:
                moves.append(move)
            elif moves:
                break
        return moves[::-1]

    def laid_since(self, seat: int) -> dict[Tile, int]:
        """Who laid each tile that has gone down since the seat last finished a turn."""
        back = dropwhile((seat, Stuck.DRAW).__eq__, reversed(self.history))
        since = takewhile(lambda played: played.seat != seat, back)
        return {move.tile: mover for mover, move in since if move.tile}

    def ways_to_lay(self, tile: Tile) -> tuple[Move, ...]:
        return tuple(move for move in self.legal if move.tile == tile)

    def fits(self, tile: Tile) -> tuple[Move, ...]:
        """How this seat could lay it, if it were its turn. A family that cannot tell waits until it is."""
        return self.ways_to_lay(tile)

    def lay_at(self, tile: Tile | None, place: str | None) -> Move | None:
        return next((move for move in self.legal if (move.tile, move.place) == (tile, place)), None)

    def effect(self, move: Move) -> Hashable:
        return self.rules.effect(self.board, move)

    def points_for(self, move: Move) -> int:
        """What it would score at once for the side on turn."""
        rules, seat = self.rules, self.turn
        if seat is None or not rules.scores_in_play:
            return 0
        board, history = rules.board_after(self.board, move), (*self.history, Played(seat, move))
        return rules.scored(board, history, self.scores, self.counts[seat] == 1)[rules.side(seat)]

    def supposing(self, deal: Deal) -> Hand:
        """The hand as it stands, if the tiles that are not on the table lie so."""
        start = Start(
            self.rules,
            deal,
            self.turn if self.free_lead else None,
            tuple(map(sub, self.scores, self.counted)),
            self.outcomes,
        )
        hand = Hand(start, deal.held, deal.boneyard, self.board, self.history, self.counted, self.just_scored)
        hand = hand.given_to(self.turn or 0)
        # The real deal has said which tile must lead, whatever this one holds.
        return hand._replace(legal=self.legal) if self.legal and not self.history else hand

    def winner_after(self, hand: Hand) -> int | None:
        """Of the match, if this hand were to come to that."""
        return self.rules.winner(hand.scores, (*self.outcomes, *filter(None, [hand.outcome])))
