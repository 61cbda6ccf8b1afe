"""Hands, one after another, until a side reaches the target."""

from dataclasses import dataclass, replace
from operator import add

from .deal import Deal
from .games import Rules
from .hand import Hand
from .moves import Move, RuleError
from .options import Leading

LEVELS = ("easy", "normal", "hard", "expert")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    machine: str | None = None
    """The machine's level, or None for a person."""


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    seats: tuple[Seat, ...]
    hands: tuple[Hand, ...] = ()
    assisted: bool = False
    """It has had a hint, a move taken back or a deal played again."""

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def turn(self) -> int | None:
        return self.hand.turn if self.hands else None

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.machine is None)

    @property
    def levels(self) -> tuple[str, ...]:
        """Each seat's; empty for a person."""
        return tuple(seat.machine or "" for seat in self.seats)

    @property
    def begun(self) -> bool:
        """A person has moved, or a hand is over."""
        moved = any(seat in self.people for hand in self.hands for seat, _ in hand.history)
        return moved or any(hand.outcome for hand in self.hands)

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        if not self.hands:
            return (0,) * self.rules.sides
        return tuple(map(add, self.hand.start.scores, self.hand.points))

    @property
    def winner(self) -> int | None:
        """A side."""
        scores = self.scores
        return scores.index(max(scores)) if max(scores) >= self.rules.target else None

    def dealt(self, deal: Deal) -> "Match":
        if self.turn is not None:
            raise RuleError("the hand before it is not finished")
        if self.winner is not None:
            raise RuleError("the match is already won")
        hand = Hand.dealt(self.rules, deal, self._next_free_leader(), self.scores)
        return replace(self, hands=(*self.hands, hand))

    def after(self, move: Move) -> "Match":
        return Match(self.rules, self.seats, (*self.hands[:-1], self.hand.after(move)), self.assisted)

    def rewound(self, hand: int, moves: int) -> "Match":
        """As it stood after so many moves of that hand."""
        match = replace(self, hands=self.hands[:hand]).dealt(self.hands[hand].deal)
        for _, move in self.hands[hand].history[:moves]:
            match = match.after(move)
        return match

    def renamed(self, seat: int, name: str) -> "Match":
        seats = (*self.seats[:seat], replace(self.seats[seat], name=name), *self.seats[seat + 1 :])
        return replace(self, seats=seats)

    def _next_free_leader(self) -> int | None:
        if not self.hands or self.hand.outcome is None or self.rules.lead is Leading.HIGHEST_DOUBLE:
            return None
        if self.rules.lead is Leading.WINNER:
            return self.hand.outcome.winner
        return (self.hand.history[0].seat + 1) % self.rules.seats
