from random import Random

import pytest

from dominoes_qt import bots
from dominoes_qt.cli import arena
from dominoes_qt.rules import LEVELS, Hand, rules_for
from matches import choices_in, load, on_turn, record, redealt


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_legal_and_owes_nothing_to_hidden_tiles(level, seats):
    for match in choices_in(seats, [0])[::6][:8]:
        move = bots.choose(on_turn(match), level, seed=1)
        assert move in match.hand.legal
        assert bots.choose(on_turn(redealt(match, match.turn, Random(0))), level, seed=1) == move


@pytest.mark.parametrize(
    ("player", "rival", "series", "least", "most"),
    [("easy", "heaviest", 300, 0.44, 0.56), ("normal", "heaviest", 200, 0.78, 1)],
)
def test_the_quick_levels_are_as_strong_as_promised(player, rival, series, least, most):
    contest = arena.Contest(rules_for(2), player, rival, seed=1)
    wins = sum(arena.play_series(contest, number).wins for number in range(series))
    assert least <= wins / (2 * series) <= most


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_looking_ahead_finds_the_lay_that_makes_the_rival_draw_everything(level):
    # With a five at both ends nothing can follow, and every tile in the boneyard goes to the other seat.
    moves = "5-5, 5-6 R, 6-1 R, 1-5 R, 5-2 R, 2-3 R, 3-5 R, 5-4 R"
    match = load(
        record(["5-5 6-1 5-2 5-3 4-1 5-0 0-0", "6-5 5-1 3-2 5-4 1-0 4-4 6-4"], f"{moves}, 4-1 R, 1-0 R")
    )
    assert str(bots.choose(on_turn(match), level, seed=1)) == "5-0 R"


def best_margin(hand: Hand, seat):
    if hand.outcome:
        return hand.outcome.points[seat] - hand.outcome.points[1 - seat]
    return (max if hand.turn == seat else min)(best_margin(hand.after(move), seat) for move in hand.legal)


def test_the_expert_plays_perfectly_once_the_boneyard_is_empty():
    endings = [m for m in choices_in(2, range(25)) if not m.hand.boneyard and sum(map(len, m.hand.held)) < 11]
    assert len(endings) > 30
    for match in endings:
        move = bots.choose(on_turn(match), "expert", seed=1)
        assert best_margin(match.hand.after(move), match.turn) == best_margin(match.hand, match.turn)
