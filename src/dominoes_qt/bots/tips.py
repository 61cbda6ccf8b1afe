"""The four tips in Help, with taking points and playing for the side. This is `normal`, and the play-outs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from dominoes_qt.rules import Lay, Lead, Move, Rules, Stuck, View

from . import chains
from .masks import fitting, mask, suits
from .teamwork import Memory, Teamwork

# Weights in twentieths of a point: whole numbers, so that equal lays tie exactly.
POINT = 20
PIP_SHED = 5
DOUBLE_SHED = 60
NUMBER_KEPT = 20
CAN_FOLLOW = 40
OWN_TILE_FITS = 10
UNSEEN_TILE_FITS = -12
POINT_SCORED = 16
RIVAL_LACKS = 24
"""For each unseen tile that fits, but that the next seat is known not to hold."""
PARTNER_LACKS = -30
PARTNERS_NUMBER = 20
WILD_SPENT = -150


def worth(
    rules: Rules,
    count: Callable[[Any], Any],
    *,
    halves: tuple[Any, Any],
    points: Any,
    kept: Any,
    unseen: Any,
    fits: Any,
    known: Teamwork,
) -> Any:
    """Of one lay, or of many in arrays. `count` counts a mask's tiles, and `fits` is as after the lay."""
    followers = count(kept & fits)
    return (
        PIP_SHED * (halves[0] + halves[1])
        + DOUBLE_SHED * (halves[0] == halves[1])
        + NUMBER_KEPT * sum(kept & suit != 0 for suit in suits(rules.set))
        + CAN_FOLLOW * (followers > 0)
        + OWN_TILE_FITS * followers
        + UNSEEN_TILE_FITS * count(unseen & fits)
        + POINT_SCORED * rules.sign * points
        + (for_the_side(count, unseen, fits, known) if rules.teams else 0)
    )


def for_the_side(count: Callable[[Any], Any], unseen: Any, fits: Any, known: Teamwork) -> Any:
    return (
        RIVAL_LACKS * count(unseen & fits & known.rival_lacks)
        + PARTNER_LACKS * count(unseen & fits & known.partner_lacks)
        + PARTNERS_NUMBER * count(fits & known.partners_numbers)
    )


def point_weight(rules: Rules) -> int:
    """Where no pips are scored, one point is a far larger part of the match."""
    return 1 if rules.scores_pips else 8


def worths(view: View, moves: Sequence[Lead | Lay], memory: Memory) -> list[int]:
    if view.rules.has_engine:
        return chains.worths(view, moves)
    rules, own, unseen, known = view.rules, mask(view.own), mask(view.unseen), memory.teamwork(view.turn or 0)
    return [
        worth(
            rules,
            int.bit_count,
            halves=move.tile,
            points=view.points_for(move) * point_weight(rules),
            kept=own ^ mask([move.tile]),
            unseen=unseen,
            fits=fitting(view.line_after(move), rules.set) | mask(rules.wild),
            known=known,
        )
        + WILD_SPENT * (move.tile in rules.wild)
        for move in moves
    ]


def choose(view: View, rng: Random) -> Move:
    moves = sorted((move for move in view.legal if not isinstance(move, Stuck)), key=str)
    if not moves or (view.line is None and not view.free_lead):
        return view.legal[0]
    each = worths(view, moves, Memory.of(view))
    return rng.choice([move for move, value in zip(moves, each, strict=True) if value == max(each)])
