import json
import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt.records import RecordError
from dominoes_qt.rules import View
from matches import MUST_DRAW, altered, load, positions, read_view, redealt, write_view


@given(positions(), st.sampled_from([None, 0, 1]))
def test_a_view_is_read_back_as_it_was(match, seat):
    for view in (View.of(match, seat), View.of(match, seat).before_showdown(), View.face_up(match)):
        assert read_view(write_view(view)) == view


@given(positions().filter(lambda match: match.turn is not None), st.integers())
def test_hidden_tiles_change_no_byte_of_it(match, seed):
    assert write_view(View.of(redealt(match, 0, Random(seed)), 0)) == write_view(View.of(match, 0))


def test_it_names_the_seats_own_tiles_and_those_laid_and_no_other():
    written = write_view(View.of(load(MUST_DRAW).after("draw"), 1))
    assert set(re.findall(r"\d-\d", written)) == {"6-6", "6-2", "4-4", "1-1"}


@settings(max_examples=300)
@given(positions(), st.data())
def test_a_damaged_view_is_a_view_or_a_short_refusal(match, data):
    damaged = json.dumps(data.draw(altered(json.loads(write_view(View.of(match, 0))))))
    try:
        view = read_view(damaged)
    except RecordError as error:
        assert 0 < len(str(error)) < 200
    else:
        assert read_view(write_view(view)) == view
