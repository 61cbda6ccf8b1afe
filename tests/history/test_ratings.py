from random import Random

import pytest

from dominoes_qt.history.ratings import LEVEL_RATINGS, careers, chance
from dominoes_qt.history.summary import Summary
from dominoes_qt.rules import LEVELS


def played(*levels, won, game="draw", **more):
    seats, levels = len(levels) + 1, ["", *levels]
    plain = Summary(
        "", 0.0, game, True, ["?"] * seats, levels, [0] * seats, [0] * seats, 1, winner=int(not won)
    )
    return plain._replace(**more)


def test_the_levels_are_rated_in_order():
    assert sorted(LEVELS, key=LEVEL_RATINGS.get) == list(LEVEL_RATINGS) == list(LEVELS)


@pytest.mark.parametrize(("won", "rating", "level"), [(True, 1100, "strong"), (False, 900, "casual")])
def test_a_first_match_against_normal_suggests_the_next_rung(won, rating, level):
    career = careers([played("normal", won=won)])["draw"]
    assert (career.rating, career.even_level(), career.results) == (rating, level, {"normal": [won]})


def test_an_equal_has_an_even_share_at_any_table():
    assert chance(played("normal", won=True), 1000) == 0.5
    assert chance(played("normal", won=True), 1400) == pytest.approx(10 / 11)
    assert chance(played(*["normal"] * 3, won=True), 1000) == pytest.approx(0.25)
    assert chance(played(*["normal"] * 3, won=True, teams=True), 1800) == pytest.approx(10 / 11)


@pytest.mark.parametrize("level", LEVELS)
def test_a_rating_finds_the_players_strength_whoever_the_rivals_are(level):
    rng, matches = Random(1), []
    for rival in rng.choices(LEVELS, k=300):
        odds = 10 ** ((LEVEL_RATINGS[level] - LEVEL_RATINGS[rival]) / 400)
        matches.append(played(rival, won=rng.random() < odds / (1 + odds)))
    ratings = careers(matches)["draw"].ratings[100:]
    assert sum(ratings) / len(ratings) == pytest.approx(LEVEL_RATINGS[level], abs=60)


def test_only_unaided_matches_alone_and_by_the_usual_rules_count_each_in_its_game():
    unrated = [played("hard", won=True, assisted=True), played("hard", won=True, standard=False)]
    found = careers(
        [*unrated, played("", "hard", won=True), played("easy", won=True, game="block", accuracy=[88, -1])]
    )
    assert (list(found), found["block"].matches, found["block"].accuracies) == (["block"], 1, [88])
