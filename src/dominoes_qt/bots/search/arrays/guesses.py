"""Deals of the hidden tiles that agree with all that a seat has seen."""

from typing import NamedTuple

import numpy as np

from dominoes_qt.bots.clues import Clues, Showing
from dominoes_qt.bots.masks import mask
from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.bots.teamwork import Memory
from dominoes_qt.rules import Lay, Lead, Line
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.rules.line import ENDS

from .batch import Batch, remembered
from .ends import Ends
from .masks import count, pick, tile_set
from .observation import Observation, Policy, runs, shares

IMPOSSIBLE = 1e-30
"""The weight of a guess that breaks a clue: it is used only if no other was found."""
BLUR = 2.0
"""In points: how loosely other seats are taken to follow the policy."""
WHIM = 0.1
"""The share of other seats' lays taken to be made for no reason at all."""
MANY_BACKS, VARIETY = 24, 0.4
"""With more tiles hidden than that, hardly any guess explains every lay, and play-outs would all share a few.
The evidence is then weakened until this share of the guesses still counts."""


class Guesses(NamedTuple):
    backs: Array
    """Which tile each back was, a column a guess."""
    weights: Array

    def drawn(self, wanted: int, rng: np.random.Generator) -> "Guesses":
        """So many of equal weight, in no order."""
        reach = self.weights.cumsum()
        marks = (np.arange(wanted) + rng.random()) / wanted * reach[-1]
        kept = rng.permutation(reach.searchsorted(marks).clip(max=len(reach) - 1))
        return Guesses(self.backs.take(kept, axis=1), np.ones(wanted))


def guess(clues: Clues, wanted: int, rng: np.random.Generator) -> Guesses:
    """Each pick counts for as many as it was made from, so that every possible deal weighs the same."""
    backs, weights = np.zeros((len(clues.backs), wanted), np.int64), np.ones(wanted)
    spent, pool = np.zeros(wanted, np.int64), np.full(wanted, mask(clues.view.unseen))

    def pick_one(allowed: Array, otherwise: Array, needed: Array | bool = True) -> Array:
        weights[:] *= np.where(needed, np.where(allowed != 0, count(allowed), IMPOSSIBLE), 1)
        return np.asarray(pick(np.where(allowed != 0, allowed, otherwise), rng) * needed)

    for showing in clues.showings:
        sources, taken = (sum(1 << number for number in some) for some in (showing.sources, showing.backs))
        source = pick_one(sources & ~spent, taken & ~spent)
        backs[count(source - 1), np.arange(wanted)] = mask([showing.move.tile])
        spent |= source
    for number, back in sorted(enumerate(clues.backs), key=lambda pair: -pair[1].barred.bit_count()):
        tile = pick_one(pool & ~back.barred, pool, backs[number] == 0)
        backs[number] |= tile
        pool ^= tile
    return Guesses(backs, weights + IMPOSSIBLE**9)


def weighed(clues: Clues, guesses: Guesses, policy: Policy) -> Guesses:
    """A guess is likelier if the other seats, holding those tiles, would have laid what they did."""
    weights = guesses.weights.copy()
    for showing in clues.showings:
        if showing.line and isinstance(showing.move, Lay):
            weights *= _likelihood(clues, showing, showing.line, guesses, policy)
    while len(clues.backs) > MANY_BACKS and weights.sum() ** 2 < VARIETY * len(weights) * (weights**2).sum():
        weights **= 0.85
    return Guesses(guesses.backs, weights)


def _likelihood(clues: Clues, showing: Showing, line: Line, guesses: Guesses, policy: Policy) -> Array:
    rules, laid, seat = _rules(clues), mask(line.tiles), showing.seat
    own, which = np.unique(guesses.backs[showing.backs].sum(axis=0) & ~laid, return_inverse=True)
    held_by, deals = showing.held_by[seat:] + showing.held_by[:seat], len(own)
    ends, counts = Ends.of(rules, [line], deals), np.array([[len(one)] for one in held_by]).repeat(deals, 1)
    stock, room = np.full(deals, showing.stock), _room(rules, held_by, deals)
    known = Memory(*remembered([showing.memory], deals)).teamwork(seat)
    observation = Observation(rules, own, mask(rules.tiles) ^ laid ^ own, ends, counts, stock, room, known)
    lays = observation.lays()
    _, sizes = runs(lays.deal)
    sizes = np.repeat(sizes, sizes)
    lays, sizes = lays.only(sizes > 1), sizes[sizes > 1]
    likelihood = np.ones(deals)
    if len(sizes) and isinstance(move := showing.move, Lay):
        odds = (1 - WHIM) * shares(lays.deal, policy(observation, lays), BLUR) + WHIM / sizes
        marks, opens = ends.marks()[:, 0], move.tile.other(line.ends[move.end])
        made = (marks[lays.end] == marks[ENDS.index(move.end)]) & (lays.opens == opens)
        likelihood[lays.deal[made]] = odds[made]
    return likelihood[which]


def tables(clues: Clues, guesses: Guesses, rng: np.random.Generator) -> Batch:
    """The table as it stands under each guess, with the rest of the tiles shuffled into the boneyard."""
    view, deals = clues.view, len(guesses.weights)
    held = np.zeros((view.rules.seats, deals), np.int64)
    for back, tiles in zip(clues.backs, guesses.backs, strict=True):
        held[back.seat] |= tiles & mask(view.unseen)
    held[view.seat] = mask(view.own)
    return set_out(clues, held, rng)


def set_out(clues: Clues, held: Array, rng: np.random.Generator) -> Batch:
    """Before the lead the ends mean nothing, and only `tried` can move."""
    view, rules, deals = clues.view, _rules(clues), held.shape[1]
    if view.turn is None:
        raise ValueError("the hand is over")
    laid = np.full(deals, mask(view.line.tiles if view.line else ()))
    tiles = tile_set(rules.set)
    rest = tiles.whole ^ laid ^ held.sum(axis=0)
    spare = tiles.spread(rest).T.nonzero()[1].reshape(deals, view.boneyard)
    pile = tiles.bits[rng.permuted(spare, axis=1).T[: view.stock]].cumsum(axis=0)
    stock, room = np.bitwise_or.reduce(pile, axis=0), _room(rules, clues.held_by, deals)
    ends = Ends.of(rules, [view.line or Line.start(Lead(0, 0))], deals)
    tally = np.zeros((rules.sides + 1, deals), np.int64)
    memory, needed = remembered([clues.memory], deals), tuple(rules.target - score for score in view.scores)
    return Batch(rules, view.turn, held, laid, ends, stock, pile, room, memory, tally, needed)


def _room(rules: Draw, held_by: list[list[int]], deals: int) -> Array:
    """As in `Observation`, the same for each deal."""
    room = [(~tile_set(rules.set).spread(np.array(barred, np.int64))).sum(axis=1) for barred in held_by]
    return np.array(room, np.int8)[:, :, None].repeat(deals, axis=2)


def _rules(clues: Clues) -> Draw:
    assert isinstance(clues.view.rules, Draw)
    return clues.view.rules
