"""One hand, from the deal until somebody is out or the line is blocked."""

from typing import NamedTuple

from .deal import Deal
from .games import Rules
from .line import Line
from .moves import Lay, Lead, Move, Played, RuleError, Stuck
from .scoring import Outcome
from .tiles import Tile, pips

MUST_DRAW, MUST_PASS = (Stuck.DRAW,), (Stuck.PASS,)


class Hand(NamedTuple):
    rules: Rules
    deal: Deal
    held: tuple[tuple[Tile, ...], ...]
    """Each seat's tiles, in the order they came."""
    boneyard: tuple[Tile, ...]
    line: Line | None
    turn: int | None
    """None once the hand is over."""
    legal: tuple[Move, ...]
    history: tuple[Played, ...] = ()
    outcome: Outcome | None = None

    @staticmethod
    def dealt(rules: Rules, deal: Deal) -> "Hand":
        deal.check(rules)
        leader, tile = deal.lead
        return Hand(rules, deal, deal.held, deal.boneyard, None, leader, (Lead(*tile),))

    def after(self, move: Move) -> "Hand":
        rules, deal, held, boneyard, line, seat, legal, history, _ = self
        if seat is None:
            raise RuleError("the hand is already over")
        if move not in legal:
            self._check(move, seat)
        own, turn = held[seat], (seat + 1) % len(held)
        if not isinstance(move, Stuck):
            at = own.index(move.tile)
            own = own[:at] + own[at + 1 :]
            line = Line.start(move) if isinstance(move, Lead) else line and line.after(move)
        elif move is Stuck.DRAW:
            own, boneyard, turn = own + boneyard[:1], boneyard[1:], seat
        held = (*held[:seat], own, *held[seat + 1 :])
        history = (*history, Played(seat, move))
        assert line is not None
        legal = line.lays(held[turn])
        if own and (legal or boneyard or any(map(line.lays, held))):
            legal = legal or (MUST_DRAW if boneyard else MUST_PASS)
            return Hand(rules, deal, held, boneyard, line, turn, legal, history)
        outcome = rules.scoring(tuple(map(pips, held)), None if own else seat)
        return Hand(rules, deal, held, boneyard, line, None, (), history, outcome)

    def _check(self, move: Move, seat: int) -> None:
        """Say why a move that is not listed cannot be made. Only a lead turned round passes."""
        line, own = self.line, self.held[seat]
        if line is None:
            _, tile = self.deal.lead
            if not isinstance(move, Lead) or move.tile != tile:
                raise RuleError(f"the hand must open with {tile} and no end, not with {move}")
        elif isinstance(move, Lead):
            raise RuleError(f"{move.tile} needs an end, L or R")
        elif isinstance(move, Lay):
            if move.tile not in own:
                raise RuleError(f"seat {seat} does not hold {move.tile}")
            raise RuleError(f"{move.tile} does not fit {move.end}, which shows {line.ends[move.end]}")
        elif lays := line.lays(own):
            raise RuleError(f"seat {seat} may not {move}, because its {lays[0].tile} fits")
        elif move is Stuck.DRAW:
            raise RuleError("there is nothing to draw: the boneyard is empty")
        else:
            raise RuleError(f"seat {seat} may not pass while there are tiles to draw")
