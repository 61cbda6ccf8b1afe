import shutil
from dataclasses import replace

import pytest

from dominoes_qt import bots
from dominoes_qt.history.achievements import achieved
from matches import RELEASED, among_machines, find_position, load, on_turn


def one_move_from_winning():
    def wanted(match):
        wins = match.turn == 0 and all(match.after(move).winner == 0 for move in match.hand.legal)
        return wins and achieved(load(among_machines(match.after(match.hand.legal[0]), 0)))

    return among_machines(find_position(2, wanted), 0)


def with_a_choice(*, behind):
    def wanted(match):
        ours, theirs = match.scores
        return (
            match.turn == 0
            and ours != theirs
            and (ours < theirs) == behind
            and len(bots.choices(on_turn(match))) > 1
        )

    return among_machines(find_position(2, wanted), 0)


def finish(player):
    while player.phase != "finished":
        player.press("Space")


def standing(player):
    player.press("Home")
    player.tap("The ladder")
    return next(text for text in player.texts() if text.startswith(("Rating", "No rated")))


def test_a_win_is_rated_tells_its_achievements_and_suggests_a_tougher_rival(launch):
    player = launch(record=one_move_from_winning())
    finish(player)
    news = player.find("aftermath").property("text")
    assert news.startswith("Rating 1100 (+100). Raccoon is an even contest for you. Achieved: ")
    assert news in player.heard()[-1]
    player.tap("Try Raccoon, tougher")
    assert player.saved().levels == ("", "strong")
    assert standing(player) == "Rating 1100, from 1 match"
    assert {"Fox · beaten", "Raccoon · an even contest", "normal · 1000 · won 1 of 1"} <= set(player.texts())
    notch = player.items("notch")[0].x()
    assert [bar.width() > notch for bar in player.items("strength")] == [True] * 3 + [False] * 3
    player.tap("Progress")
    assert len(player.items("point")) >= 2
    player = launch(record=one_move_from_winning())
    finish(player)
    assert "Achieved" not in player.find("aftermath").property("text")


def test_the_result_follows_a_change_of_language(launch):
    player = launch(record=one_move_from_winning(), size=(1280, 800))
    finish(player)
    english = {text for text in player.texts() if "Raccoon" in text}
    player.taps("Pause", "Settings", "Español")
    player.press("Escape", "Escape")
    assert len(english) == sum("Mapache" in text for text in set(player.texts())) == 2


def test_a_rung_starts_a_match_of_the_chosen_game_against_that_level(launch):
    player = launch(settings={"tab": "machine"})
    assert standing(player) == "No rated match yet"
    player.press("Down", "Right", *["Down"] * 5, "Space")
    assert (player.saved().rules.game, player.saved().levels, player.focus) == (
        "block",
        ("", "casual"),
        "playArea",
    )


@pytest.mark.parametrize("ratings", [True, False])
@pytest.mark.parametrize("way", ["given up", "thrown from the shelf"])
def test_a_match_given_up_or_thrown_away_is_lost_after_a_warning(launch, way, ratings):
    player = launch(record=with_a_choice(behind=False), settings={"ratings": ratings})
    if way == "given up":
        player.taps("Pause", "Give up and deal again")
    else:
        player.tabs.adopt(replace(player.tabs.match, hands=()))
        player.taps("Home", "Unfinished matches", "Draw against Fox", "Throw away")
    assert any("rated as lost" in text for text in player.texts()) == ratings
    player.tap("Deal again" if way == "given up" else "Throw it away")
    assert (player.tabs.saves.waiting(), "That match is rated as lost." in player.texts()) == ([], ratings)
    player = launch(settings={"tab": "machine"})
    assert standing(player) == ("Rating 900, from 1 match" if ratings else "No rated match yet")


@pytest.mark.parametrize("behind", [True, False])
def test_help_while_behind_is_a_loss_but_only_when_asked_for_twice(launch, behind):
    player = launch(record=with_a_choice(behind=behind))
    player.press("T")
    assert ("rated as lost" in player.sentence) == behind
    if behind:
        assert "rated as lost" in player.heard()[-1]
        assert not (player.data_dir / "ratings.json").exists()
        player.press("T")
    player.wait_until(lambda: player.tabs.property("assisted"))
    finish(player)
    assert "Rating" not in "".join(player.texts())
    assert standing(player) == ("Rating 900, from 1 match" if behind else "No rated match yet")


def test_a_match_finished_with_ratings_off_is_never_rated(launch):
    player = launch(record=one_move_from_winning(), settings={"ratings": False})
    finish(player)
    assert "Rating" not in player.find("aftermath").property("text")
    assert standing(player) == "Ratings are off."
    player.taps("Progress", "Ratings")
    assert "No rated match yet" in player.texts()


def test_the_matches_of_the_first_release_are_rated_and_earn_achievements(launch, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "data")
    player = launch()
    player.tap("The ladder")
    assert any(text.startswith("Rating ") and text.endswith(" matches") for text in player.texts())
    player.tap("Achievements")
    assert [player.find(f"medal {name}").opacity() == 1 for name in ("Capicúa", "Six love")] == [True, False]
    assert any(name.startswith("Six love, not earned yet") for name, _ in player.spoken())
