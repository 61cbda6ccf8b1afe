from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt.records import read_record, write_record
from dominoes_qt.rules import Lay, Lead, RuleError, Stuck, View
from dominoes_qt.rules.line import ENDS
from matches import any_rules, as_record, positions, random_play, redealt
from referee import legal_moves


@settings(max_examples=100)
@given(st.integers(2, 4) | any_rules, st.integers())
def test_every_tile_is_in_exactly_one_place(rules, seed):
    for match in random_play(rules, seed):
        hand = match.hand
        piles = (*hand.held, hand.boneyard, hand.line.tiles if hand.line else ())
        assert sorted(tile for pile in piles for tile in pile) == sorted(match.rules.tiles)


@given(positions())
def test_a_record_replays_to_the_same_state(match):
    assert read_record(write_record(match).encode()) == match


@settings(max_examples=300)
@given(positions())
def test_exactly_the_legal_moves_are_accepted(match):
    tiles = match.rules.tiles
    accepted = set()
    for move in [*Stuck, *(Lead(*tile) for tile in tiles), *(Lay(t, end) for t in tiles for end in ENDS)]:
        try:
            match.after(move)
        except RuleError:
            continue
        accepted.add(move)
    assert accepted == set(match.hand.legal)
    if match.hand.line and match.turn is not None:
        assert set(map(str, accepted)) == legal_moves(as_record(match)["hands"][-1], match.turn, match.rules)


@given(positions().filter(lambda match: match.turn is not None), st.integers())
def test_redealing_hidden_tiles_changes_no_view(match, seed):
    for seat in (None, *range(match.rules.seats)):
        assert View.of(redealt(match, seat, Random(seed)), seat) == View.of(match, seat)


@given(any_rules, st.integers())
def test_scores_only_grow_add_up_by_hand_and_end_with_one_side_at_the_target(rules, seed):
    before = (0,) * rules.sides
    for match in random_play(rules, seed):
        assert all(was <= now for was, now in zip(before, match.scores, strict=True))
        before = match.scores
    assert before == tuple(map(sum, zip(*(hand.points for hand in match.hands), strict=True)))
    assert (match.turn, sum(score >= rules.target for score in before)) == (None, 1)
