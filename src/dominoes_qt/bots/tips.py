"""The player who follows the four tips in Help, takes points when they offer, and plays for its side."""

from random import Random

from dominoes_qt.rules import Lay, Lead, Move, Stuck, View

from .teamwork import Teamwork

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


def choose(view: View, rng: Random) -> Move:
    moves = [move for move in view.legal if not isinstance(move, Stuck)]
    if not moves or (view.line is None and not view.free_lead):
        return view.legal[0]
    known = Teamwork.of(view)
    worths = {move: worth(view, move) + for_the_side(view, move, known) for move in moves}
    best = max(worths.values())
    return rng.choice(sorted((move for move in moves if worths[move] == best), key=str))


def worth(view: View, move: Lead | Lay) -> int:
    after = view.line_after(move)
    kept = [tile for tile in view.own if tile != move.tile]
    followers = sum(map(after.fits, kept))
    return (
        PIP_SHED * move.tile.pips
        + DOUBLE_SHED * move.tile.is_double
        + NUMBER_KEPT * len({number for tile in kept for number in tile})
        + CAN_FOLLOW * (followers > 0)
        + OWN_TILE_FITS * followers
        + UNSEEN_TILE_FITS * sum(map(after.fits, view.unseen))
        + POINT_SCORED * view.points_for(move)
    )


def for_the_side(view: View, move: Lead | Lay, known: Teamwork) -> int:
    if not view.rules.teams:
        return 0
    after = view.line_after(move)
    fitting = list(filter(after.fits, view.unseen))
    return (
        RIVAL_LACKS * sum(not known.rival_lacks.isdisjoint(tile) for tile in fitting)
        + PARTNER_LACKS * sum(not known.partner_lacks.isdisjoint(tile) for tile in fitting)
        + PARTNERS_NUMBER * len(known.partners_numbers.intersection(after.ends.values()))
    )
