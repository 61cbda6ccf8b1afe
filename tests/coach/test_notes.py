from random import Random
from statistics import fmean

from dominoes_qt.coach import notes
from dominoes_qt.rules import GAMES, View
from matches import load, random_play, record, redealt, usual_rules

POSITIONS = [
    match
    for game in GAMES
    for match in list(random_play(usual_rules(game), 0))[:160:4]
    if match.turn is not None
]


def test_a_seat_never_holds_what_it_is_said_to_lack_and_mostly_holds_what_is_likely():
    lacks, likely = [], []
    for match in POSITIONS:
        for seat, found in notes(View.of(match, 0)).items():
            held = {number for tile in match.hand.held[seat] for number in tile}
            lacks += (number in held for number in found.lacks)
            likely += (number in held for number in found.likely)
    assert len(lacks) > 100
    assert not any(lacks)
    assert fmean(likely) > 0.8


def test_they_owe_nothing_to_the_hidden_tiles():
    for match in POSITIONS[::5]:
        assert notes(View.of(match, 0)) == notes(View.of(redealt(match, 0, Random(0)), 0))


def test_a_pass_shows_the_open_numbers_and_a_draw_leaves_room_for_them():
    deal = ["6-6 6-5 6-4 0-0", "3-2 2-0 1-1 1-0"]
    assert notes(View.of(load(record(deal, "6-6, pass", game="block")), 0))[1].lacks == [6]
    assert notes(View.of(load(record(deal, "6-6, draw", "4-4")), 0))[1].lacks == []
