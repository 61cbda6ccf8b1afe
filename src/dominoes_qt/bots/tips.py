"""The four tips in Help, with taking points and playing for the side. This is `normal`, and the play-outs."""

from collections.abc import Sequence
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
    *,
    halves: tuple[Any, Any],
    points: Any,
    numbers: Any,
    followers: Any,
    answers: Any,
    wild: Any,
) -> Any:
    """Of one lay, or of many in arrays. After it, so many numbers are kept, and own and unseen tiles fit."""
    return (
        PIP_SHED * (halves[0] + halves[1])
        + DOUBLE_SHED * (halves[0] == halves[1])
        + NUMBER_KEPT * numbers
        + CAN_FOLLOW * (followers > 0)
        + OWN_TILE_FITS * followers
        + UNSEEN_TILE_FITS * answers
        + POINT_SCORED * point_weight(rules) * points
        + WILD_SPENT * wild
    )


def for_the_side(rival_lacks: Any, partner_lacks: Any, partners_numbers: Any) -> Any:
    return RIVAL_LACKS * rival_lacks + PARTNER_LACKS * partner_lacks + PARTNERS_NUMBER * partners_numbers


def teamwork(unseen: int, fits: int, known: Teamwork) -> int:
    """Of a lay after which those tiles fit."""
    parts = (unseen & known.rival_lacks, unseen & known.partner_lacks, known.partners_numbers)
    return int(for_the_side(*((fits & part).bit_count() for part in parts)))


def point_weight(rules: Rules) -> int:
    """Where no pips are scored, one point is a far larger part of the match."""
    return 1 if rules.scores_pips else 8


def worths(view: View, moves: Sequence[Lead | Lay], memory: Memory) -> list[int]:
    if view.rules.has_engine:
        return chains.worths(view, moves)
    rules, own, unseen, known = view.rules, mask(view.own), mask(view.unseen), memory.teamwork(view.turn or 0)

    def of(move: Lead | Lay) -> int:
        kept, fits = own ^ mask([move.tile]), fitting(view.line_after(move), rules.set) | mask(rules.wild)
        alone: int = worth(
            rules,
            halves=move.tile,
            points=view.points_for(move),
            numbers=sum(kept & suit != 0 for suit in suits(rules.set)),
            followers=(kept & fits).bit_count(),
            answers=(unseen & fits).bit_count(),
            wild=move.tile in rules.wild,
        )
        return alone + teamwork(unseen, fits, known) if rules.teams else alone

    return list(map(of, moves))


def choose(view: View, rng: Random) -> Move:
    moves = sorted((move for move in view.legal if not isinstance(move, Stuck)), key=str)
    if not moves or (view.line is None and not view.free_lead):
        return view.legal[0]
    each = worths(view, moves, Memory.of(view))
    return rng.choice([move for move, value in zip(moves, each, strict=True) if value == max(each)])
