"""The diary, the puzzles solved, the mistakes and the forfeits, through real files."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt.coach import Place
from dominoes_qt.history.ratings import careers
from dominoes_qt.storage import mistakes
from dominoes_qt.storage.diary import DayDeal
from dominoes_qt.storage.store import Store
from matches import MUST_DRAW, THROWN_AWAY, altered, load

pytestmark = pytest.mark.usefixtures("qapp")

DAY = date(2027, 1, 31)
DEAL = DayDeal(DAY, 0)
FILES = ["daily/2027-01.json", "puzzles.json", "mistakes.json", "ratings.json"]


def played_out(match):
    while match.turn is not None:
        match = match.after(match.hand.legal[0])
    return match


def fill(store):
    store.diary.begin(DEAL, DAY)
    store.diary.keep(DEAL, played_out(DEAL.dealt))
    store.diary.keep_par(DEAL, played_out(DEAL.dealt))
    store.solved.note("0badf00d", solved=True)
    store.mistakes.add(load(THROWN_AWAY), "a" * 16, Place(0, 11), DAY)
    store.forfeits.give_up(played_out(DEAL.dealt), "b" * 16)
    return store


def progress(folder):
    troubles = []
    store = Store(folder, {}, troubles.append)
    found = (
        (
            store.diary.marks(DAY),
            store.diary.streak(DAY),
            store.diary.attempt(DEAL),
            store.diary.experts(DEAL),
        ),
        dict(store.solved.entries),
        [(one, store.mistakes.position(one.key)) for one in store.mistakes.waiting()],
        {game: career.ratings for game, career in careers(store.forfeits.applied_to([])).items()},
    )
    store.close()
    return troubles, found


@pytest.fixture(scope="module")
def filled(tmp_path_factory, qapp):
    fill(Store(folder := tmp_path_factory.mktemp("filled"), {}, pytest.fail)).close()
    return folder


def test_it_all_comes_back(filled):
    troubles, (diary, solved, wrong, ratings) = progress(filled)
    assert (troubles, diary[0][0].over_par, diary[1], diary[2]) == ([], 0, 1, played_out(DEAL.dealt))
    assert (list(solved), len(wrong[0][1].hand.history), ratings) == (["0badf00d"], 10, {"draw": [1000, 900]})


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("harm", ["cut short", "deleted", "kept beside it"])
def test_a_harmed_file_loses_nothing(filled, tmp_path, name, harm):
    folder = shutil.copytree(filled, tmp_path / "data")
    path, data = folder / name, (folder / name).read_bytes()
    path.write_bytes(data[:40])
    if harm == "deleted":
        path.unlink()
    elif harm == "kept beside it":
        path.write_text('{"format": 1, "entries": {}}')
        path.with_stem(f"{path.stem}-meanwhile").write_bytes(data)
    troubles, found = progress(folder)
    assert (len(troubles), found) == (int(harm != "kept beside it"), progress(filled)[1])
    assert progress(folder) == progress(filled)


def test_what_is_played_while_the_disk_refuses_is_written_once_it_can_be(filled, tmp_path):
    (tmp_path / "daily").touch()
    store = fill(Store(tmp_path, {}, lambda trouble: None))
    assert not store.files.all_saved
    (tmp_path / "daily").unlink()
    store.close()
    assert progress(tmp_path) == progress(filled)


@settings(max_examples=150)
@given(st.sampled_from(FILES), st.data())
def test_no_value_in_a_file_stops_the_game_or_is_overwritten_by_reading_it(filled, name, data):
    text = json.dumps(data.draw(altered(json.loads((filled / name).read_text("utf-8")))))
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(filled, Path(scratch, "data"))
        (folder / name).write_text(text)
        progress(folder)
        assert text in [path.read_text("utf-8") for path in (folder / name).parent.glob("*.json")]


@pytest.mark.parametrize(("late", "kept"), [(-1, True), (0, True), (1, True), (2, False)])
def test_a_day_keeps_the_streak_if_its_draw_was_begun_by_the_next(tmp_path, late, kept):
    store = Store(tmp_path, {}, pytest.fail)
    for days in (late, 30):
        store.diary.begin(DEAL, DAY + timedelta(days))
    assert not store.diary.is_kept(DAY)
    store.diary.keep(DEAL, played_out(DEAL.dealt))
    assert store.diary.is_kept(DAY) == kept
    store.close()


def test_a_mistake_is_asked_until_it_is_right_three_times_and_only_so_many_are_kept(tmp_path):
    store = fill(Store(tmp_path, {}, pytest.fail))
    shelf, waits = store.mistakes, []
    for right in (True, False, True, True, True):
        (asked,) = shelf.waiting()
        shelf.answer(asked.key, asked.due - timedelta(1), right=False)
        shelf.answer(asked.key, asked.due, right=right)
        waits += [(one.due - asked.due).days for one in shelf.waiting()]
    fill(store)
    assert (waits, shelf.waiting()) == ([3, 1, 3, 10], [])
    for number in range(mistakes.MOST + 1):
        seats = [{"name": f"Guest {number}"}, *MUST_DRAW["seats"][1:]]
        for match_id in (str(number), f"{number}, opened again"):
            shelf.add(load(MUST_DRAW | {"seats": seats}), match_id, Place(0, 1), DAY)
    assert [one.key for one in shelf.waiting()] == [f"{n + 1}/1/1" for n in range(mistakes.MOST)]
    store.close()
