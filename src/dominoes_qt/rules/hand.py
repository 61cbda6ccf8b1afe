"""One hand, from the deal until somebody is out, the line is blocked or a count wins the match."""

from typing import NamedTuple

from .deal import Deal
from .games import Rules
from .line import Line
from .moves import End, Lay, Lead, Move, Played, RuleError, Stuck
from .options import Drawing
from .outcome import Ending, Outcome, added, settle
from .tiles import Tile, pips

MUST_DRAW, MUST_PASS = (Stuck.DRAW,), (Stuck.PASS,)
_make = tuple.__new__
"""It makes a named tuple without a call in Python, which counts in something done at every move."""


class Start(NamedTuple):
    """What a hand takes from those before it, and its deal."""

    rules: Rules
    deal: Deal
    free_leader: int | None
    """The seat that may lead any tile; None when the tile of highest rank must be led."""
    scores: tuple[int, ...]


class Hand(NamedTuple):
    start: Start
    held: tuple[tuple[Tile, ...], ...]
    """Each seat's tiles, in the order they came."""
    boneyard: tuple[Tile, ...]
    line: Line | None
    turn: int | None
    """None once the hand is over."""
    legal: tuple[Move, ...]
    history: tuple[Played, ...]
    counted: tuple[int, ...]
    """What each side has scored during play."""
    outcome: Outcome | None

    @staticmethod
    def dealt(
        rules: Rules, deal: Deal, free_leader: int | None = None, scores: tuple[int, ...] | None = None
    ) -> "Hand":
        deal.check(rules)
        if free_leader is None:
            leader, tile = deal.lead
            leads: tuple[Move, ...] = (Lead(*tile),)
        else:
            leader, leads = free_leader, tuple(Lead(*tile) for tile in deal.held[free_leader])
        nothing = (0,) * rules.sides
        start = Start(rules, deal, free_leader, scores or nothing)
        return Hand(start, deal.held, deal.boneyard, None, leader, leads, (), nothing, None)

    @property
    def deal(self) -> Deal:
        return self.start.deal

    @property
    def points(self) -> tuple[int, ...]:
        return self.outcome.points if self.outcome else self.counted

    def after(self, move: Move) -> "Hand":
        start, held, boneyard, before, seat, legal, history, counted, _ = self
        if seat is None:
            raise RuleError("the hand is already over")
        try:
            # A plain "draw" or tuple equals a move, but would fail the tests of its type below.
            move = legal[legal.index(move)]
        except ValueError:
            self._check(move, seat)
        rules, hands, turn = start.rules, list(held), (seat + 1) % len(held)
        own = hands[seat]
        if type(move) is Lay and before:
            at = own.index(move.tile)
            line, own = before.after(move), own[:at] + own[at + 1 :]
        elif isinstance(move, Lead):
            line, own = Line.start(move, rules.spinner), tuple(filter(move.tile.__ne__, own))
        else:
            assert before
            line = before
            if move is Stuck.DRAW:
                own, boneyard, turn = own + boneyard[:1], boneyard[1:], seat
        hands[seat] = own
        held, history, won = tuple(hands), (*history, _make(Played, (seat, move))), False
        if rules.scoring.counts_ends and line is not before:
            side = rules.side(seat)
            counted = added(counted, side, rules.scoring.for_count(line.total))
            won = start.scores[side] + counted[side] >= rules.target
        legal = line.lays(held[turn]) or _way_on(rules, line, held, len(boneyard), turn == seat)
        if own and legal and not won:
            return _make(Hand, (start, held, boneyard, line, turn, legal, history, counted, None))
        if won:
            outcome = Outcome(Ending.TARGET, seat, tuple(map(pips, held)), counted)
        else:
            capicua = not own and before is not None and isinstance(move, Lay) and before.is_capicua(move)
            outcome = settle(rules, tuple(map(pips, held)), counted, None if own else seat, capicua)
        return Hand(start, held, boneyard, line, None, (), history, counted, outcome)

    def _check(self, move: Move, seat: int) -> None:
        """Say why a move that is not listed cannot be made. Only a lead turned round passes."""
        rules, line, own = self.start.rules, self.line, self.held[seat]
        if line is None and self.start.free_leader is None:
            _, tile = self.deal.lead
            if not isinstance(move, Lead) or move.tile != tile:
                raise RuleError(f"the hand must open with {tile} and no end, not with {move}")
        elif line is None:
            if not isinstance(move, Lead) or move.tile not in own:
                raise RuleError(f"the hand must open with a tile of seat {seat} and no end, not with {move}")
        elif isinstance(move, Lead):
            raise RuleError(f"{move.tile} needs an end, {' or '.join(line.ends)}")
        elif isinstance(move, Lay):
            raise RuleError(
                _misfit(line, move) if move.tile in own else f"seat {seat} does not hold {move.tile}"
            )
        elif lays := line.lays(own):
            raise RuleError(f"seat {seat} may not {move}, because its {lays[0].tile} fits")
        elif move == Stuck.PASS:
            raise RuleError(f"seat {seat} may not pass while there are tiles to draw")
        elif rules.stock(len(self.boneyard)):
            raise RuleError(f"seat {seat} has drawn its one tile, and must pass")
        elif self.boneyard:
            raise RuleError("there is nothing to draw: these rules leave the rest of the boneyard alone")
        else:
            raise RuleError("there is nothing to draw: the boneyard is empty")


def _way_on(
    rules: Rules, line: Line, held: tuple[tuple[Tile, ...], ...], boneyard: int, has_drawn: bool
) -> tuple[Move, ...]:
    """The move of a seat with nothing to lay; none if the hand is blocked."""
    if boneyard and rules.stock(boneyard):
        return MUST_PASS if has_drawn and rules.drawing is Drawing.ONE else MUST_DRAW
    return MUST_PASS if any(map(line.lays, held)) else ()


def _misfit(line: Line, lay: Lay) -> str:
    if lay.end in line.ends:
        return f"{lay.tile} does not fit {lay.end}, which shows {line.ends[lay.end]}"
    if line.spins:
        return f"{lay.end} is not open until the first double is covered on both its long sides"
    return f"there is no end {lay.end}, only {End.L} and {End.R}"
