"""A game that answers what `Rules` asks has records, statistics, every level and the coach."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from dominoes_qt import bots, coach
from dominoes_qt.cli import answers
from dominoes_qt.history.statistics import standings
from dominoes_qt.history.summary import Summary
from dominoes_qt.records import read_view, write_view
from dominoes_qt.rules import GAMES, LEVELS, Lay, View, full_set, rules_for
from matches import among_machines, as_record, choices_in, find_position, load, on_turn, random_play
from new_games import AllThrees, Trains

CASE = json.loads((Path(__file__).parents[1] / "cases" / "trains.json").read_text("utf-8"))
TABLES = [(2, "all-threes"), (8, "mexican-train")]


@pytest.fixture(autouse=True)
def new_games(monkeypatch):
    for game in (AllThrees, Trains):
        monkeypatch.setitem(GAMES, game.game, game)


def test_all_threes_scores_in_threes():
    match = find_position(
        rules_for(2, "all-threes"), lambda match: match.turn is None and all(match.hand.points)
    )
    assert {points % 3 for points in match.hand.points} == {0}
    assert [match.rules.for_pips(pips) for pips in (10, 11)] == [9, 12]


def test_a_worked_case_of_mexican_train_is_reproduced():
    assert json.loads(answers.replay(load(CASE["record"]))) == CASE["replay"]


def test_a_seat_may_move_again_and_the_lowest_total_wins():
    every = list(random_play(rules_for(8, "mexican-train"), 1))
    match, moves = every[-1], pairwise(every[-1].hand.history)
    assert any(one.seat == other.seat and isinstance(one.move, Lay) for one, other in moves)
    assert match.scores[match.winner] == min(match.scores) < max(match.scores)
    summaries = [Summary.of(load(among_machines(match, seat))) for seat in range(8)]
    assert [summary.won(seat) for seat, summary in enumerate(summaries)].index(True) == match.winner
    assert max(standings(summaries)[0].margins) == sorted(match.scores)[1] - min(match.scores)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_its_records_and_views_are_read_back(table):
    for match in list(random_play(rules_for(*table), 2))[::25]:
        assert load(as_record(match)) == match
        assert read_view(write_view(View.of(match, 1))) == View.of(match, 1)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_it_has_every_level_a_hint_and_a_review(table):
    match = choices_in(rules_for(*table), [0])[-4]
    view = on_turn(match)
    assert {bots.choose(view, level, 1) for level in LEVELS} <= set(view.legal)
    assert coach.advise(view, 1).move == bots.choose(view, "expert", 1)
    step = coach.study_move(view, View.face_up(match.after(view.legal[0])))
    assert (step.verdict.seat, sum(step.swing)) == (match.turn, pytest.approx(0))


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_where_the_lowest_wins_a_machine_sheds_its_heavy_tile_before_a_rival_goes_out(level):
    held = [["9-8", "9-0", "2-1"], ["9-1", "3-2", "4-3"]]
    rest = [str(tile) for tile in full_set(9)[:-1] if str(tile) not in held[0] + held[1]]
    rules = {"set": 9, "hand_size": 3}
    hand = {"deal": held, "boneyard": rest, "moves": []}
    match = load({"format": 1, "game": "mexican-train", "rules": rules, "seats": [{}, {}], "hands": [hand]})
    assert str(bots.choose(on_turn(match), level, 1).tile) == "9-8"
