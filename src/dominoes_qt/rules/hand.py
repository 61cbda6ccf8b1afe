"""One hand, from the deal until somebody is out or the line is blocked."""

from dataclasses import dataclass

from .deal import Deal
from .games import Rules
from .line import Line
from .moves import Lay, Lead, Move, Played, RuleError, Stuck
from .scoring import Outcome
from .tiles import Tile, pips


@dataclass(frozen=True, slots=True)
class Hand:
    rules: Rules
    deal: Deal
    held: tuple[tuple[Tile, ...], ...]
    """Each seat's tiles, in the order they came."""
    boneyard: tuple[Tile, ...]
    line: Line | None
    turn: int | None
    """None once the hand is over."""
    history: tuple[Played, ...] = ()
    outcome: Outcome | None = None

    @staticmethod
    def dealt(rules: Rules, deal: Deal) -> "Hand":
        deal.check(rules)
        leader, _ = deal.lead
        return Hand(rules, deal, deal.held, deal.boneyard, None, leader)

    @property
    def legal(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        if self.line is None:
            _, tile = self.deal.lead
            return (Lead(*tile),)
        return self.line.lays(self.held[self.turn]) or (Stuck.DRAW if self.boneyard else Stuck.PASS,)

    def after(self, move: Move) -> "Hand":
        seat = self.turn
        if seat is None:
            raise RuleError("the hand is already over")
        own, boneyard, line = self.held[seat], self.boneyard, self._line_after(move, seat)
        turn = (seat + 1) % self.rules.seats
        if move is Stuck.DRAW:
            own, boneyard, turn = (*own, boneyard[0]), boneyard[1:], seat
        elif not isinstance(move, Stuck):
            own = tuple([tile for tile in own if tile != move.tile])
        held = (*self.held[:seat], own, *self.held[seat + 1 :])
        history = (*self.history, Played(seat, move))
        if own and (boneyard or any(line.fits(tile) for tiles in held for tile in tiles)):
            return Hand(self.rules, self.deal, held, boneyard, line, turn, history)
        outcome = self.rules.scoring(tuple(map(pips, held)), None if own else seat)
        return Hand(self.rules, self.deal, held, boneyard, line, None, history, outcome)

    def _line_after(self, move: Move, seat: int) -> Line:
        """The line once `move` is made, or a RuleError that says why it cannot be."""
        line, own = self.line, self.held[seat]
        if line is None:
            _, tile = self.deal.lead
            if not isinstance(move, Lead) or move.tile != tile:
                raise RuleError(f"the hand must open with {tile} and no end, not with {move}")
            return Line.start(move)
        if isinstance(move, Lead):
            raise RuleError(f"{move.tile} needs an end, L or R")
        if isinstance(move, Lay):
            if move.tile not in own:
                raise RuleError(f"seat {seat} does not hold {move.tile}")
            if line.ends[move.end] not in move.tile:
                raise RuleError(f"{move.tile} does not fit {move.end}, which shows {line.ends[move.end]}")
            return line.after(move)
        if lays := line.lays(own):
            raise RuleError(f"seat {seat} may not {move}, because its {lays[0].tile} fits")
        if move is Stuck.DRAW and not self.boneyard:
            raise RuleError("there is nothing to draw: the boneyard is empty")
        if move is Stuck.PASS and self.boneyard:
            raise RuleError(f"seat {seat} may not pass while there are tiles to draw")
        return line
