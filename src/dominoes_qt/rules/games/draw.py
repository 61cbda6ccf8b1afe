"""Draw dominoes, and the games that differ from it only in their options."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import ClassVar

from dominoes_qt.rules.deal import Deal
from dominoes_qt.rules.game import TEAM_SEATS, History, Rules
from dominoes_qt.rules.hand import Hand, Start
from dominoes_qt.rules.line import ENDS, L, Line, R
from dominoes_qt.rules.moves import DRAW, Lay, Lead, Move, RuleError, Stuck, UnknownRuleError
from dominoes_qt.rules.options import Award, BlockWinner, Direction, Drawing, Leading, Value
from dominoes_qt.rules.outcome import Ending, Outcome, added
from dominoes_qt.rules.tiles import Tile, pips

MUST_DRAW, MUST_PASS = (Stuck.DRAW,), (Stuck.PASS,)
_rank = cache(attrgetter("rank"))


@dataclass(frozen=True, kw_only=True)
class Draw(Rules):
    game = "draw"
    seat_counts: ClassVar[Sequence[int]] = (2, 3, 4)
    options: ClassVar[Mapping[str, Sequence[Value]]] = {
        "target": range(1, 1001),
        "set": (6, 9),
        "hand_size": range(1, 28),
        "lead": tuple(Leading),
        "drawing": tuple(Drawing),
        "reserve": range(3),
        "award": tuple(Award),
        "teams": (False, True),
        "block_winner": tuple(BlockWinner),
        "capicua": range(101),
        "spinner": (False, True),
        "direction": tuple(Direction),
    }

    target: int = 100
    lead: Leading = Leading.HIGHEST_DOUBLE
    award: Award = Award.OTHERS
    block_winner: BlockWinner = BlockWinner.SIDE
    capicua: int = 0
    spinner: bool = False

    @property
    def idle_options(self) -> tuple[str, ...]:
        idle = {
            "drawing": not self.undealt,
            "reserve": not self.undealt or self.drawing is Drawing.NONE,
            "block_winner": not self.teams,
        }
        return tuple(name for name in idle if idle[name])

    # What fits where

    def lays(self, line: Line, history: History, seat: int, tiles: tuple[Tile, ...]) -> tuple[Lay, ...]:
        return line.lays(tiles)

    def moves(self, hand: Hand, seat: int) -> tuple[Move, ...]:
        if (line := hand.line) is None:
            tiles = hand.held[seat] if hand.start.leader is not None else [_best_ranked(hand.deal)]
            return tuple(Lead(*tile) for tile in tiles)
        ways = line.ends.ways
        if lays := sum(map(ways, hand.held[seat]), ()):
            return lays
        if hand.boneyard and self.stock(len(hand.boneyard)):
            has_drawn = self.drawing is Drawing.ONE and hand.history[-1].move is DRAW
            return MUST_PASS if has_drawn else MUST_DRAW
        return MUST_PASS if any(map(ways, chain(*hand.held))) else ()

    def check(self, hand: Hand, seat: int, move: Move) -> None:
        """Only a lead turned round passes."""
        line, own = hand.line, hand.held[seat]
        if isinstance(move, Lay) and move.end not in ENDS:
            raise UnknownRuleError(f"there is no end {move.end}, only L and R, and U and D off a spinner")
        if line is None:
            if not isinstance(move, Lead) or Lead(*move.tile) not in hand.legal:
                which = f"a tile of seat {seat}" if hand.start.leader is not None else hand.legal[0]
                raise RuleError(f"the hand must open with {which} and no end, not with {move}")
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
        elif self.stock(len(hand.boneyard)):
            raise RuleError(f"seat {seat} has drawn its one tile, and must pass")
        elif hand.boneyard:
            raise RuleError("there is nothing to draw: these rules leave the rest of the boneyard alone")
        else:
            raise RuleError("there is nothing to draw: the boneyard is empty")

    def line_after(self, line: Line | None, move: Lead | Lay) -> Line:
        return line.after(move) if line else Line.start(move, self.spinner)  # type: ignore[arg-type]

    def effect(self, line: Line | None, move: Lead | Lay) -> Hashable:
        if isinstance(move, Lead) or line is None:
            return move.tile
        if not (self.spinner or self.counts_ends):
            return move.tile, line.ends[move.end]
        tip = line.tips[move.end]
        return (
            move.tile,
            tip if self.counts_ends else tip._replace(halves=0),
            bool(self.capicua) and move.end in (L, R),
        )

    # Who moves next

    def leader(self, earlier: Sequence[Hand]) -> int | None:
        if not earlier or (outcome := earlier[-1].outcome) is None or self.lead is Leading.HIGHEST_DOUBLE:
            return None
        return (
            outcome.winner if self.lead is Leading.WINNER else (earlier[-1].history[0].seat + 1) % self.seats
        )

    def first_turn(self, start: Start) -> int:
        if start.leader is not None:
            return start.leader
        return sum(start.deal.held, ()).index(_best_ranked(start.deal)) // self.hand_size

    def outranking(self, lead: Tile) -> Iterable[Tile]:
        return (tile for tile in self.tiles if tile.rank > lead.rank)

    def next_turn(self, hand: Hand) -> int | None:
        seat, move = hand.history[-1]
        if not hand.held[seat] or (hand.just_scored and max(hand.scores) >= self.target):
            return None
        return seat if move is DRAW else (seat + 1) % self.seats

    # What every side scores, and who has won

    def outcome(self, hand: Hand) -> Outcome:
        (seat, move), left = hand.history[-1], tuple(map(pips, hand.held))
        if hand.just_scored and max(hand.scores) >= self.target:
            return Outcome(Ending.TARGET, seat, left, hand.counted)
        if hand.held[seat]:
            return self.settle(left, hand.counted, None, capicua=False)
        return self.settle(left, hand.counted, seat, self.is_capicua(hand.line, move))

    def is_capicua(self, line: Line | None, last: Move) -> bool:
        return isinstance(last, Lay) and line is not None and line.was_joined_by(last)

    def payers(self, outcome: Outcome) -> list[int]:
        if outcome.winner is None or outcome.ending is Ending.TARGET:
            return []
        winners = self.seats_of(self.side(outcome.winner))
        return [
            seat
            for seat, left in enumerate(outcome.pips)
            if seat not in winners or (left and self.award is Award.ALL)
        ]

    def settle(
        self, left: tuple[int, ...], counted: tuple[int, ...], went_out: int | None, capicua: bool
    ) -> Outcome:
        """From the pips left in each hand, and what each side scored during play."""
        ending = Ending.BLOCKED if went_out is None else Ending.OUT
        winner = self._lightest(left) if went_out is None else went_out
        if winner is None:
            return Outcome(ending, None, left, counted)
        side = self.side(winner)
        own = sum(left[side :: self.sides])
        owed = sum(left) - {Award.ALL: 0, Award.OTHERS: own, Award.OTHERS_MINUS_OWN: 2 * own}[self.award]
        award, bonus = self.for_pips(max(owed, 0)), self.capicua if capicua else 0
        return Outcome(ending, winner, left, added(counted, side, award + bonus), award, bonus)

    def for_pips(self, left: int) -> int:
        return left

    def weights(self, left: tuple[int, ...]) -> list[int]:
        """What each side is judged by in a block."""
        weigh = min if self.block_winner is BlockWinner.PLAYER else sum
        return [weigh(left[side :: self.sides]) for side in range(self.sides)] if self.teams else list(left)

    def winner(self, scores: tuple[int, ...], outcomes: Iterable[Outcome]) -> int | None:
        return scores.index(max(scores)) if max(scores) >= self.target else None

    def _lightest(self, left: tuple[int, ...]) -> int | None:
        sides = self.weights(left)
        if sides.count(min(sides)) > 1:
            return None
        return min(self.seats_of(sides.index(min(sides))), key=left.__getitem__)


class Block(Draw):
    game = "block"
    usual: ClassVar = {"drawing": Drawing.NONE}


class Partners(Draw):
    game, seat_counts = "partners", (TEAM_SEATS,)
    usual: ClassVar = {
        **Block.usual,
        "teams": True,
        "hand_size": 7,
        "lead": Leading.ROTATE,
        "direction": Direction.ANTICLOCKWISE,
    }


class Cuban(Partners):
    game = "cuban"
    usual: ClassVar = {
        **Partners.usual,
        "set": 9,
        "hand_size": 10,
        "lead": Leading.WINNER,
        "block_winner": BlockWinner.PLAYER,
    }


def _best_ranked(deal: Deal) -> Tile:
    return max(sum(deal.held, ()), key=_rank)


def _misfit(line: Line, lay: Lay) -> str:
    if lay.end in line.ends:
        return f"{lay.tile} does not fit {lay.end}, which shows {line.ends[lay.end]}"
    if line.spins:
        return f"{lay.end} is not open until the first double is covered on both its long sides"
    return f"there is no end {lay.end}, only {L} and {R}"
