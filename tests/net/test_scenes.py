"""What a page is sent, with no browser."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from dominoes_qt.games.trains.hub import hub_in
from dominoes_qt.rules import GAMES, Seat, View, rules_for
from dominoes_qt.screens.friends.page_scene import PageScene
from dominoes_qt.session.session import EventKind
from matches import load, random_play, record, usual_rules

PROTOCOL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text("utf-8")


def scene(match, seat, size=(360, 240)):
    return json.loads(json.dumps(PageScene(View.of(match, seat), EventKind.AMENDED, size).told()))


def first_hand(rules):
    for match in random_play(rules, 1):
        yield match
        if match.turn is None:
            return


def keys_in(part):
    if isinstance(part, dict):
        return set(part) | keys_in(list(part.values()))
    return set().union(*map(keys_in, part)) if isinstance(part, list) else set()


@pytest.mark.parametrize("game", GAMES)
def test_the_protocol_names_every_key_of_a_scene(qapp, game):
    named = set(re.findall(r"`(\w+)`", PROTOCOL.partition("### `scene`")[2]))
    sent = keys_in([scene(match, match.turn or 0, (400, 400)) for match in first_hand(usual_rules(game))])
    assert sent - named == set()


def test_a_guest_among_other_people_hears_of_their_own_train_as_theirs(qapp):
    dealt = next(first_hand(rules_for(3, "mexican-train", {"hand_size": 30})))
    fitting = [held["spoken"] for held in scene(dealt, dealt.turn)["hand"] if held["ways"]]
    assert fitting and all(spoken.endswith("goes on your train.") for spoken in fitting)


def test_the_hub_is_not_sought_again_for_eight_pages_of_different_sizes_and_the_window(qapp):
    dealt, sizes = next(first_hand(rules_for(8, "mexican-train"))), [(360 + n, 240) for n in range(9)]
    hub_in.cache_clear()
    for size in sizes * 2:
        scene(dealt, 0, size)
    assert hub_in.cache_info().misses == len(sizes)


def test_markers_are_named_only_while_they_are_drawn(qapp):
    scenes = [scene(match, 0) for match in first_hand(rules_for(4, "mexican-train"))]
    named = [any(fact.startswith("Markers") for fact in one["facts"]) for one in scenes]
    assert named == [any(train["marked"] for train in one["board"]["trains"]) for one in scenes]
    assert named[-2:] == [True, False]


def test_a_count_of_one_term_is_no_sum(qapp):
    assert scene(load(record(["6-6 6-1", "6-2 5-5"], "6-6", game="five-up")), 0)["facts"][1] == "Count: 12"


def test_a_name_that_is_too_long_to_stand_by_its_tile_is_seen_to_be_cut(qapp):
    match = next(one for one in first_hand(rules_for(4, "texas-42")) if len(one.hand.history) == 8)
    seats = tuple(map(Seat, ["Christopher", "Christiane", "Wilhelmina W", "Maximilian"]))
    captions = {one["text"] for one in scene(replace(match, seats=seats), 0)["board"]["captions"]}
    assert len(captions & {"Christoph…", "Christiane", "Wilhelmin…", "Maximilian"}) == 3
