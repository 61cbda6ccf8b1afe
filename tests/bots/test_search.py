"""The arrays against the rules, and the guesses against plain counting."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt import bots
from dominoes_qt.assets import RESOURCES
from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import mask
from dominoes_qt.bots.search.arrays import net
from dominoes_qt.bots.search.arrays.batch import play_out
from dominoes_qt.bots.search.arrays.by_arrays import ByArrays, knows
from dominoes_qt.bots.search.arrays.guesses import guess, set_out, tables, weighed
from dominoes_qt.bots.search.arrays.trials import tried
from dominoes_qt.bots.search.by_rules import ByRules
from dominoes_qt.bots.search.simulator import Insight, Results
from dominoes_qt.rules import GAMES, Deal, Ending, Hand, Lay, RuleError, View, rules_for
from dominoes_qt.rules.line import ENDS
from matches import choices_in, load, on_turn, random_rules, record, usual_rules

NO_CHANCE = SimpleNamespace(random=np.zeros, permutation=np.arange)


def true_table(match):
    hand = match.hand
    held = np.array([[mask(tiles)] for tiles in hand.held])
    batch = set_out(Clues(on_turn(match)), held, np.random.default_rng(0))
    batch.pile = np.array([mask([tile]) for tile in hand.boneyard], np.int64).cumsum()[
        : len(batch.pile), None
    ]
    batch.stock = np.bitwise_or.reduce(batch.pile, axis=0)
    return batch


def by_the_numbers(observation, lays):
    return 100 * observation.ends.numbers[lays.end, lays.deal] + 10 * lays.opens - lays.end


def by_the_numbers_too(hand):
    def worth(move):
        covered = hand.line.ends[move.end]
        return 100 * covered + 10 * move.tile.other(covered) - ENDS.index(move.end)

    return max(hand.legal, key=worth) if isinstance(hand.legal[0], Lay) else hand.legal[0]


EVERY_KIND = [2, 3, 4, *filter(knows, [*map(usual_rules, GAMES), *map(random_rules, range(160))])]


def test_a_play_out_scores_as_the_rules_do():
    endings = Counter()
    for seed, rules in enumerate(EVERY_KIND):
        for match in choices_in(rules, [seed])[::3][:15]:
            view = on_turn(match)
            move = bots.choices(view)[-1]
            hand = match.hand.after(move)
            while hand.turn is not None:
                hand = hand.after(by_the_numbers_too(hand))
            played_out = play_out(tried(Clues(view), true_table(match), [move]), by_the_numbers)[:, 0]
            assert tuple(played_out + view.counted) == hand.points, match.rules
            endings.update([hand.outcome.ending, bool(hand.outcome.bonus)])
    assert set(endings) == {*Ending, True, False}


def both_on_the_true_deal(match):
    by_rules, by_arrays = (kind(on_turn(match), Insight.LEAD, NO_CHANCE) for kind in (ByRules, ByArrays))
    by_rules.deals, by_arrays.batch = [Deal(match.hand.held, match.hand.boneyard)], true_table(match)
    return by_rules, by_arrays


@settings(max_examples=60)
@given(st.sampled_from(EVERY_KIND[3:]), st.integers())
def test_the_accelerator_answers_as_the_rules_do(rules, seed):
    every = choices_in(rules, [seed])
    for match in every[:12:4] + every[-2:]:
        moves, (by_rules, by_arrays) = bots.choices(on_turn(match)), both_on_the_true_deal(match)
        for slow, fast in zip(
            by_rules.play_out(moves, range(1)), by_arrays.play_out(moves, range(1)), strict=True
        ):
            assert slow.tolist() == fast.tolist()
        if match.hand.line:
            assert by_rules.glance(moves) == pytest.approx(by_arrays.glance(moves))


@pytest.mark.parametrize("game", ["draw", "all-fives"])
def test_and_solves_as_they_do(game):
    every = choices_in(rules_for(2, game, {"target": 100}), range(40))
    endings = [match for match in every if not match.hand.boneyard and sum(map(len, match.hand.held)) < 8]
    assert len(endings) > 10
    for match in endings:
        moves = bots.choices(on_turn(match))
        slow, fast = (one.solve(moves).worth(match.rules, match.turn) for one in both_on_the_true_deal(match))
        assert slow.tolist() == fast.tolist()


def test_a_guess_for_any_game_gives_no_seat_a_tile_that_it_has_shown_it_lacks():
    view = on_turn(load(record(["6-6 6-5 6-4 0-0", "3-2 2-0 1-1 1-0"], "6-6, pass", game="block")))
    simulator = ByRules(view, Insight.LEAD, np.random.default_rng(0))
    simulator.guess(200)
    assert {deal.held[0] for deal in simulator.deals} == {view.own}
    assert {tile for deal in simulator.deals for tile in deal.held[1]} == {
        t for t in view.unseen if 6 not in t
    }


def test_every_guess_is_a_deal_from_which_the_same_moves_could_be_made():
    for match in (match for rules in EVERY_KIND[:20] for match in choices_in(rules, [4])[:45:3]):
        view, rng = on_turn(match), np.random.default_rng(0)
        clues = Clues(view)
        guesses = guess(clues, 400, rng).drawn(3, rng)
        for backs in guesses.backs.T:
            assert replayed(match, clues, backs).history == match.hand.history
        held = tables(clues, guesses, rng).held
        assert (view.counts == np.bitwise_count(held).T).all()


def replayed(match, clues, backs):
    """The hand's moves on a deal in which the other seats got these tiles, in this order."""
    hand, size, tiles = match.hand, match.rules.hand_size, match.rules.tiles
    taken = {seat: [] for seat in range(len(match.seats))}
    for back, bit in zip(clues.backs, backs.tolist(), strict=True):
        taken[back.seat].append(tiles[bit.bit_length() - 1])
    drawers = [seat for seat, move in hand.history if move == "draw"]
    own_draws = [tile for seat, tile in zip(drawers, hand.deal.boneyard, strict=False) if seat == match.turn]
    taken[match.turn] = [*hand.deal.held[match.turn], *own_draws]
    drawn = [taken[seat].pop(size) for seat in drawers]
    rest = [tile for tile in tiles if tile not in {*drawn, *sum(taken.values(), [])}]  # noqa: RUF017
    deal = Deal(tuple(map(tuple, taken.values())), (*drawn, *rest))
    again = Hand.dealt(match.rules, deal, hand.start.leader)
    for _, move in hand.history:
        again = again.after(move)
    return again


def test_guesses_are_as_likely_as_the_deals_that_agree_with_the_moves():
    moves = "6-6, 6-5 R, 5-4 R, draw, draw, 4-1 R, 1-2 R, 2-0 R"
    match = load(record(["6-6 5-4 2-1 0-0", "6-5 3-2 2-0 1-1"], moves, "3-3 4-1"))
    view, rng, counted = on_turn(match), Random(0), Counter()
    clues = Clues(view)
    laid = [showing.move.tile for showing in clues.showings]
    while counted.total() < 3 * 1500:
        backs = laid + rng.sample(view.unseen, 3)
        rng.shuffle(backs)
        try:
            counted.update(replayed(match, clues, np.array([mask([tile]) for tile in backs])).held[1])
        except RuleError:
            continue
    rng = np.random.default_rng(0)
    held = tables(clues, guess(clues, 40_000, rng).drawn(20_000, rng), rng).held[1]
    for tile in view.unseen:
        assert (held & mask([tile]) != 0).mean() == pytest.approx(counted[tile] / 1500, abs=0.04)


def test_weighing_by_the_rivals_choices_brings_guesses_nearer_the_truth():
    found = Counter()
    for seed in range(25):
        match = choices_in(2, [seed])[0].rewound(0, 0)
        while match.turn is not None and len(match.hand.line.tiles if match.hand.line else ()) < 9:
            match = match.after(bots.choose(on_turn(match), "normal", seed))
        if match.turn is not None:
            clues, rng = Clues(View.of(match, 0)), np.random.default_rng(0)
            plain = guess(clues, 2000, rng).drawn(1000, rng)
            both = {"plain": plain, "weighed": weighed(clues, plain, net.trained_for(match.rules))}
            for name, guesses in both.items():
                right = np.bitwise_count(guesses.backs.sum(axis=0) & mask(match.hand.held[1]))
                found[name] += np.average(right, weights=guesses.weights)
    assert found["weighed"] > 1.03 * found["plain"]


def test_the_chance_of_the_match_grows_with_the_points_and_is_certain_at_the_target():
    view = on_turn(choices_in(2, [0])[0])
    points, winners = np.array([[0, 0, 0, 30, 100], [100, 30, 0, 0, 0]]), np.array([1, -1, -1, -1, 0])
    chances = Results(points, winners).chance(view, 0)
    assert list(chances[::2]) == [0, 0.5, 1]
    assert list(chances) == sorted(set(chances))


def test_the_weights_are_small_and_hold_only_numbers():
    files = list((RESOURCES / "weights").iterdir())
    assert 0 < sum(file.stat().st_size for file in files) < 1_000_000
    for file in files:
        assert {array.dtype.kind for array in np.load(file, allow_pickle=False).values()} == {"f"}
