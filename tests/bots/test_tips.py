from random import Random

import pytest
from hypothesis import given

from dominoes_qt import bots
from dominoes_qt.bots import tips
from dominoes_qt.rules import Deal, End, Lay, Match, Seat, Stuck, Tile, View, rules_for
from matches import load, positions, record, redealt


def test_a_lay_is_worth_the_sum_of_the_tips():
    view = View.of(load(record(["6-6 1-0 2-0", "6-4 4-4 3-1"], "6-6")), 1)
    # 10 pips; 4, 3 and 1 kept; the 4-4 can follow; five unseen sixes and five unseen fours fit.
    points = 0.25 * 10 + 3 + 2 + 0.5 - 0.6 * 10
    assert tips.worth(Lay(Tile(6, 4), End.L), view.line, view.own, view.unseen) == pytest.approx(20 * points)


@given(positions().filter(lambda match: match.turn is not None))
def test_the_move_is_legal_and_owes_nothing_to_hidden_tiles(match):
    move = bots.choose(View.of(match, match.turn), "normal", seed=1)
    assert move in match.hand.legal
    assert bots.choose(View.of(redealt(match, match.turn, Random(0)), match.turn), "normal", seed=1) == move


def heaviest_first(view, chance):
    return max(view.legal, key=lambda move: 0 if isinstance(move, Stuck) else move.tile.pips)


def test_the_tips_beat_laying_the_heaviest_tile():
    chance, matches, won = Random(1), 400, 0
    for number in range(matches):
        players = [tips.choose, heaviest_first][:: -1 if number % 2 else 1]
        match = Match(rules_for(2), (Seat(""), Seat("")))
        while match.winner is None:
            match = match.dealt(Deal.shuffled(match.rules, chance))
            while match.turn is not None:
                match = match.after(players[match.turn](View.of(match, match.turn), chance))
        won += players[match.winner] is tips.choose
    print(f"won {won} of {matches}")
    assert won / matches > 0.78
