"""Seeded damage to what either end reads."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt.net import messages
from dominoes_qt.net.link import Link, Site
from dominoes_qt.presentation.cursor import Cursor
from dominoes_qt.presentation.scene import Scene
from dominoes_qt.records import RecordError
from dominoes_qt.records.reader import replayed
from dominoes_qt.records.views import view_from_json
from dominoes_qt.rules import GAMES, View
from dominoes_qt.screens.friends.guest_messages import for_a_game
from dominoes_qt.session import remote
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.storage.settings import Settings
from matches import altered, random_play, usual_rules

HELLO = {"v": 2, "type": "hello", "code": "k7m2qx", "secret": "", "page": True, "languages": ["en"]}


@cache
def positions(game):
    return [match for match in random_play(usual_rules(game), 1) if len(match.hands) < 3]


def believed(told):
    view = view_from_json(told["view"])
    remote.check(view, replayed(told["finished"]))
    return view


@settings(max_examples=400)
@given(st.binary(max_size=40) | altered(HELLO).map(lambda value: json.dumps(value).encode()))
def test_a_message_has_its_fields_or_is_refused(data):
    with suppress(messages.UnreadableError):
        message = messages.read(data, messages.FROM_A_GUEST)
        assert [type(message[name]) for name in HELLO] == list(map(type, HELLO.values()))
        assert messages.write("answer", about=message)


@pytest.mark.parametrize("game", GAMES)
def test_every_true_view_is_believed(game):
    for match in positions(game):
        view = View.of(match, 1)
        assert believed(json.loads(json.dumps(for_a_game(view, match)))) == view


@settings(max_examples=600)
@given(st.sampled_from(["draw", "all-fives", "partners", "mexican-train", "chicken-foot"]), st.data())
def test_a_damaged_view_is_refused_or_can_be_shown(qapp, game, data):
    match = data.draw(st.sampled_from(positions(game)))
    told = json.loads(json.dumps(for_a_game(View.of(match, 1), match)))
    name = data.draw(st.sampled_from(sorted(told["view"])))
    another = for_a_game(View.of(data.draw(st.sampled_from(positions(game))), 0), None)["view"][name]
    told["view"][name] = json.loads(json.dumps(data.draw(altered(told["view"][name]) | st.just(another))))
    with suppress(RecordError):
        view, scene = believed(told), Scene(Settings({}, {}, print))
        scene.fit(800, 600)
        phase = Phase.RESULT if view.outcome else Phase.TURN if view.legal else Phase.THINKING
        scene.show(Moment(phase, view, view.seat), Cursor(next(iter(view.own), None)), None, glide=False)
        assert len(scene.property("tiles").rows) == len(view.rules.tiles)


@pytest.mark.parametrize(
    "typed",
    [
        "http://10.0.0.2:7766/#k7m2q-x9fhd",
        " 10.0.0.2:7766/#K7M2Q-X9FHD/\n",
        "HTTP://10.0.0.2:7766#k7m2q x9fhd",
        "(http://10.0.0.2:7766/#k7m2q-x9fhd).",
        "http://10.0.0.2:7766/%23k7m2q-x9fhd",
        "10.0.0.2:7766/k7m2qx9fhd",
    ],
)
def test_a_link_is_read_as_people_type_it(typed):
    assert Link.read(typed) == Link(Site("10.0.0.2", 7766), "k7m2qx9fhd")


@pytest.mark.parametrize(
    "written", ["https://games.example.org/Play/dominoes/#k7m2q-x9fhd", "http://[::1]:80/#ab-c"]
)
def test_a_link_is_written_as_it_is_read(written):
    assert str(Link.read(written)) == written.replace(":80/", "/")


@pytest.mark.parametrize(
    "typed", ["", "k7m2qx", "#k7m2qx", "10.0.0.2:7766/#", "10.0.0.2:99999/#k7m2qx", "file:///#k7m2qx"]
)
def test_anything_else_is_no_link(typed):
    assert Link.read(typed) is None
