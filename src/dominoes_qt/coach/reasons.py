"""Why a move is good: the most telling thing that is true of it, and not of all its rivals."""

from collections.abc import Callable

from dominoes_qt import bots
from dominoes_qt.bots.chains import chain_of
from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import doubles
from dominoes_qt.bots.teamwork import Teamwork
from dominoes_qt.rules import Drawing, Lay, Lead, Move, Rules, Stuck, Tile, View
from dominoes_qt.rules.games.engines import MexicanTrain, train_of

from .findings import Advice, Reason

BY_MATCHING = {
    *(Reason.LEAVES_NOTHING, Reason.LEAVES_A_GAP, Reason.KEEPS_AN_END),
    *(Reason.SPARES_THE_PARTNER, Reason.PARTNERS_NUMBER),
}
"""These are true only where a tile goes against its own number."""


class Sequel:
    """The table after one lay, as the seat that made it sees it."""

    def __init__(self, view: View, lay: Lead | Lay, lacking: set[int], known: Teamwork) -> None:
        after = view.line_after(lay)
        self.tile, self.points = lay.tile, view.points_for(lay)
        self.kept = [tile for tile in view.own if tile != lay.tile]
        self.ends = tuple(sorted(set(after.ends.values()), reverse=True))
        self.gaps = tuple(number for number in self.ends if number in lacking)
        self.followers = sum(map(after.fits, self.kept))
        self.answers = sum(map(after.fits, view.unseen))
        self.numbers = _numbers(self.kept)
        self.own_ends = tuple(n for n in self.ends if n in self.numbers - _numbers(list(view.unseen)))
        were_open = view.line.ends.values() if view.line else ()
        self.spared = tuple(n for n in set(were_open) - set(self.ends) if doubles([n]) & known.partner_lacks)
        self.partners = tuple(number for number in self.ends if doubles([number]) & known.partners_numbers)
        # With one draw a turn, a dead line neither ends the hand nor hands over the boneyard.
        self.closes = not self.followers + self.answers and not (
            view.stock and view.rules.drawing is Drawing.ONE
        )


def explain(view: View, move: Move) -> Advice:
    moves = bots.choices(view)
    if isinstance(move, Stuck) or view.turn is None:
        return Advice(move, Reason.FORCED)
    if len(view.own) == 1 or len(moves) < 2:
        return Advice(move, Reason.GOES_OUT if len(view.own) == 1 else Reason.FORCED)
    if view.rules.has_engine and isinstance(move, Lay):
        return _round_an_engine(view, move, moves)
    clues = Clues(view, mind_the_lead=False)
    lacking, known = clues.lacking((view.turn + 1) % view.rules.seats), clues.memory.teamwork(view.turn)
    it, *every = (Sequel(view, lay, lacking, known) for lay in (move, *moves))
    # First what no other lay does better, then anything that some lay does worse.
    for bar in (max, min):
        for reason, (measure, numbers, amount) in _merits(view, it).items():
            measures = list(map(measure, every))
            if min(measures) < measure(it) >= bar(measures) and _holds_in(view.rules, reason):
                return Advice(move, reason, numbers, amount)
    return Advice(move, Reason.PLAYS_OUT_BEST)


def _holds_in(rules: Rules, reason: Reason) -> bool:
    if reason is Reason.MOST_PIPS:
        return rules.scores_pips
    return not rules.wild or reason not in BY_MATCHING


def _round_an_engine(view: View, lay: Lay, moves: list[Lead | Lay]) -> Advice:
    rules, own_train, chain = view.rules, train_of(view.turn or 0), chain_of(view)
    marked = isinstance(rules, MexicanTrain) and own_train in rules.marked(view.history)
    costs = [rules.cost(move.tile) for move in moves]
    if marked and lay.end == own_train:
        return Advice(lay, Reason.TAKES_THE_MARKER_OFF)
    if len(chain) > 1 and lay == (chain[0], own_train):
        return Advice(lay, Reason.LONGEST_CHAIN, amount=len(chain))
    if chain and lay.end != own_train and lay.tile not in chain:
        return Advice(lay, Reason.SPARES_THE_CHAIN)
    if lay.tile.is_double and not all(move.tile.is_double for move in moves):
        return Advice(lay, Reason.SHEDS_A_DOUBLE)
    if min(costs) < rules.cost(lay.tile) == max(costs):
        return Advice(lay, Reason.MOST_PIPS, amount=rules.cost(lay.tile))
    return Advice(lay, Reason.PLAYS_OUT_BEST)


def _merits(view: View, it: Sequel) -> dict[Reason, tuple[Callable[[Sequel], int], tuple[int, ...], int]]:
    """How each is measured, and the figures that go with it. The most telling come first.

    Many answers are never called few, nor is a light tile laid for its pips.
    """
    return {
        Reason.SCORES: (lambda one: one.points, (), it.points),
        Reason.CLOSES_THE_LINE: (lambda one: one.closes, (), view.stock),
        Reason.LEAVES_NOTHING: (lambda one: one.gaps == one.ends, it.gaps, 0),
        Reason.SPARES_THE_PARTNER: (lambda one: bool(one.spared), it.spared, 0),
        Reason.PARTNERS_NUMBER: (lambda one: bool(one.partners), it.partners[:1], 0),
        Reason.KEEPS_AN_END: (lambda one: bool(one.own_ends), it.own_ends[:1], 0),
        Reason.LEAVES_A_GAP: (lambda one: bool(one.gaps), it.gaps[:1], 0),
        Reason.KEEPS_A_MATADOR: (lambda one: one.tile not in view.rules.wild, (), 0),
        Reason.SHEDS_A_DOUBLE: (lambda one: one.tile.is_double, (), 0),
        Reason.MOST_FOLLOWERS: (lambda one: one.followers, (), it.followers),
        Reason.FEWEST_ANSWERS: (lambda one: -min(one.answers, len(view.unseen) // 2 + 1), (), it.answers),
        Reason.MOST_NUMBERS: (lambda one: len(one.numbers), (), len(it.numbers)),
        Reason.MOST_PIPS: (lambda one: max(one.tile.pips, view.rules.set), (), it.tile.pips),
    }


def _numbers(tiles: list[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}
