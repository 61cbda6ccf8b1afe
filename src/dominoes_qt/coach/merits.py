"""What a seat can see for itself of a lay: the things that a club player would give as reasons."""

from typing import NamedTuple

from dominoes_qt.bots.chains import chain_of, longest_chain
from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import doubles
from dominoes_qt.rules import Drawing, Lay, Lead, Line, Tile, View
from dominoes_qt.rules.games.engines import MexicanTrain, train_of

from .findings import Reason

Merits = dict[Reason, "Merit"]


class Merit(NamedTuple):
    measure: int
    """A lay with more has the merit over one with less."""
    numbers: tuple[int, ...] = ()
    amount: int = 0


def merits(view: View, lay: Lead | Lay) -> Merits:
    """Every lay of a turn has the same ones, in some measure.

    Many answers are never called few, nor is a light tile laid for its pips.
    """
    rules, after = view.rules, view.line_after(lay)
    kept, cost = [tile for tile in view.own if tile != lay.tile], rules.cost(lay.tile)
    numbers = len(_numbers(kept))
    found = {
        Reason.SHEDS_A_DOUBLE: Merit(lay.tile.is_double),
        Reason.MOST_NUMBERS: Merit(max(numbers, 2), amount=numbers),
    }
    if rules.scores_pips:
        found[Reason.MOST_PIPS] = Merit(max(cost, rules.set), amount=cost)
    if isinstance(rules, MexicanTrain) and isinstance(lay, Lay):
        return found | _among_trains(view, rules, lay, after, kept)
    if rules.has_engine:
        return found
    found |= _along_a_line(view, lay, after, kept)
    if rules.wild:
        return found | {Reason.KEEPS_A_MATADOR: Merit(lay.tile not in rules.wild)}
    return found | _of_the_numbers(view, after, kept)


def _among_trains(view: View, rules: MexicanTrain, lay: Lay, after: Line, kept: list[Tile]) -> Merits:
    train, chain = train_of(view.turn or 0), len(chain_of(view))
    at_home, rest = lay.end == train, len(longest_chain(after.ends[train], kept))
    return {
        Reason.TAKES_THE_MARKER_OFF: Merit(at_home and train in rules.marked(view.history)),
        Reason.LONGEST_CHAIN: Merit(at_home and rest + 1 >= chain > 1, amount=rest + 1),
        Reason.SPARES_THE_CHAIN: Merit(not at_home and rest >= chain > 1),
    }


def _along_a_line(view: View, lay: Lead | Lay, after: Line, kept: list[Tile]) -> Merits:
    rules, unseen, points = view.rules, view.unseen, view.points_for(lay)
    followers, answers = sum(map(after.fits, kept)), sum(map(after.fits, unseen))
    # With one draw a turn, a dead line neither ends the hand nor hands over the boneyard.
    closes = not followers + answers and not (view.stock and rules.drawing is Drawing.ONE)
    found = {
        Reason.SCORES: Merit(points, amount=points),
        Reason.CLOSES_THE_LINE: Merit(closes, amount=view.stock),
        Reason.MOST_FOLLOWERS: Merit(followers, amount=followers),
        Reason.FEWEST_ANSWERS: Merit(-min(answers, len(unseen) // 2 + 1), amount=answers),
    }
    if rules.counts_ends:
        counts = ((reply.tile, rules.line_after(after, reply).total) for reply in after.lays(unseen))
        scorers = len({tile for tile, count in counts if rules.for_count(count)})
        found[Reason.FEWEST_SCORERS] = Merit(-min(scorers, len(unseen) // 4 + 1), amount=scorers)
    return found


def _of_the_numbers(view: View, after: Line, kept: list[Tile]) -> Merits:
    """These hold only where a tile goes against its own number."""
    seat, clues = view.turn or 0, Clues(view, mind_the_lead=False)
    lacking, known = clues.lacking((seat + 1) % view.rules.seats), clues.memory.teamwork(seat)
    ends = tuple(sorted(set(after.ends.values()), reverse=True))
    covered = sorted(set(view.line.ends.values()) - set(ends)) if view.line else []
    gaps = tuple(number for number in ends if number in lacking)
    own = tuple(number for number in ends if number in _numbers(kept) - _numbers(list(view.unseen)))
    spared = tuple(number for number in covered if doubles([number]) & known.partner_lacks)
    partners = tuple(number for number in ends if doubles([number]) & known.partners_numbers)
    return {
        Reason.LEAVES_NOTHING: Merit(gaps == ends, gaps),
        Reason.LEAVES_A_GAP: Merit(bool(gaps), gaps[:1]),
        Reason.KEEPS_AN_END: Merit(bool(own), own[:1]),
        Reason.SPARES_THE_PARTNER: Merit(bool(spared), spared),
        Reason.PARTNERS_NUMBER: Merit(bool(partners), partners[:1]),
    }


def _numbers(tiles: list[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}
