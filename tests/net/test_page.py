"""The page, in a real browser, on an origin that is no secure context."""

import re
from dataclasses import replace
from itertools import islice, product
from random import Random
from time import monotonic

import pytest
from PySide6.QtTest import QTest
from selenium.webdriver import Keys

from browser import FITS_THE_SCREEN, NAME, play_a_hand
from dominoes_qt.rules import Match, Seat, rules_for
from guests import HERE, link_of, rows, seat, to_the_table, until
from matches import (
    A_FOOT,
    ABOUT_TO_WIN,
    BOTH_ENDS,
    FOUR_ENDS,
    HAND_OF_21,
    MARKED_TRAIN,
    OPEN_DOUBLE,
    TO_CLAIM,
    TO_NAME,
    among_machines,
    fault,
    find_position,
    load,
    random_play,
    record,
)

thorough = pytest.mark.thorough
BEGUN = record(["6-6 6-1 5-2 4-3 1-0", "6-2 5-4 4-1 1-1 3-3"], "6-6")
BOARD_SIZE = "return document.querySelector('#board').getAttribute('viewBox')"
PIPS_UNDER_A_FACE = """
const centres = selector => [...document.querySelectorAll(selector)].map(one => {
    const matrix = one.getScreenCTM();
    const { x, y } = new DOMPoint(one.cx.baseVal.value, one.cy.baseVal.value).matrixTransform(matrix);
    return { x, y, radius: one.r.baseVal.value * Math.hypot(matrix.a, matrix.b) };
});
const faces = centres("#tiles .rim");
const hides = (face, pip) => Math.hypot(face.x - pip.x, face.y - pip.y) < face.radius + pip.radius / 2;
return centres("#tiles .pip circle").filter(pip => faces.some(face => hides(face, pip)));
"""
SEATS_THAT_ARE_CUT = """
for (const score of document.querySelectorAll("#seats b")) score.textContent = "288";
return [...document.querySelectorAll("#seats :is(p, .name)")]
    .filter(one => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight)
    .map(one => one.textContent);
"""


def against_machines(game, seats, **options):
    return Match(rules_for(seats, game, options), (Seat("Ana"), *[Seat("Machine", "normal")] * (seats - 1)))


def put_before(host, page, a_record):
    """The guest has its first seat."""
    match = load(a_record)
    host.starter.adopt(replace(match, seats=(host.current.match.seats[0], *match.seats[1:])))
    until(lambda: sorted(page.rack()) == sorted(map(str, match.hand.held[0])))


@pytest.mark.parametrize(
    ("game", "seats", "language", "size", "words"),
    [
        ("draw", 2, "en-GB", (360, 560), "Continue"),
        pytest.param("all-fives", 3, "es-MX", (560, 360), "Continuar", marks=thorough),
        pytest.param("mexican-train", 8, "pt-BR", (360, 560), "Continuar", marks=thorough),
        pytest.param("chicken-foot", 4, "en", (560, 360), "Continue", marks=thorough),
        pytest.param("five-up", 2, "en", (360, 560), "Continue", marks=thorough),
        pytest.param("texas-42", 4, "es", (360, 560), "Continuar", marks=thorough),
    ],
)
def test_a_phone_plays_a_whole_hand_through_reloads_and_cuts_and_a_listener_learns_nothing(
    launch, phone, wiretap, game, seats, language, size, words
):
    host, page, rng = launch("--host", HERE, "--seed", 2), phone(language, size), Random(1)
    line = wiretap(link_of(host))
    host.starter.adopt(against_machines(game, seats))
    page.sit_down(host, 0, "Zoltan <img src=x>", line.link)
    assert not page.run("return isSecureContext")

    def mishap():
        assert not host.faces() & set(map(str, host.current.match.hand.held[0]))
        if (luck := rng.random()) < 0.1:
            page.do(page.driver.refresh)
        elif luck < 0.2:
            line.cut()
            until(lambda: page.texts("main.lost"))
            until(lambda: not page.texts("main.lost"))

    play_a_hand(host, page, mishap)
    assert page.texts("#deed") == [words] and page.text("#detail") in page.text("#voice").replace(
        "\u2060", ""
    )
    assert (page.text("#seats .own .name"), page.texts("img"), page.errors()) == (
        "Zoltan <img src=x>",
        [],
        [],
    )
    page.tap("#deed")
    until(lambda: len(host.current.match.hands) == 2 and page.texts("#hand button"))

    (guest,) = host.app.store.hosted.guests.values()
    payloads, requests = list(line.sockets()), [bytes(one) for one in line.streams if one.startswith(b"GET")]
    readable = [one for one in payloads if one.startswith(b'{"v"')]
    assert len(payloads) > 20 and all(
        re.fullmatch(rb'{"v":2,"type":"key","key":"[\w+/=]{44}"}', one) for one in readable
    )
    heard = b"".join([*line.streams, *payloads])
    assert not [
        word
        for word in ("Zoltan", guest.secret, line.link.code, line.link.code[:5] + "-")
        if word.encode() in heard
    ]
    assert not tiles_in(b"".join([*payloads, *requests]))


def tiles_in(traffic):
    """Within its stretches of text: cipher spells four bytes of a tile by chance, once in some 300 hands."""
    text = b" ".join(re.findall(rb"[ -~]{12,}", traffic))
    return re.findall(rb'"\d+-\d+|\[\d+,\d+\]|"tile"', text)


def test_the_listener_would_find_a_tile_in_the_shortest_message_that_has_one():
    assert tiles_in(b'\x81\x1c{"type":"move","move":"2-0"}') == [b'"2-0']
    assert not tiles_in(b'\xee\xa1"2-0\xe7\xdf')


@pytest.mark.parametrize(("case", "chair", "tile"), [("opening-chain", 1, "12-3"), ("last-tile", 0, "3-2")])
def test_one_tap_is_one_move_whatever_comes_under_the_finger(launch, phone, case, chair, tile):
    host, page = launch("--host", HERE, record=fault(case)), phone()
    page.sit_down(host, chair)
    until(lambda: page.texts("#hand .fits"))
    made, (x, y) = len(host.moves()), page.centre(f'[data-key="{tile}"]')
    # The page's clock stands still, so that the second tap is a quick one however slow this computer is.
    page.run("const then = performance.now() + 1000; performance.now = () => then")
    page.stroke((x, y))
    until(lambda: tile not in page.rack())
    # Whichever button the new layout would put there on some phone.
    where = {"position": "fixed", "zIndex": 1, "left": f"{x - 20}px", "top": f"{y - 20}px"}
    page.run(f"Object.assign(document.querySelector('#deed').style, {where})")
    page.stroke((x + 5, y + 5))
    QTest.qWait(200)
    assert page.texts("#deed") and len(host.moves()) == made + 1
    page.tap("#deed")
    until(lambda: not page.texts("#deed") or len(host.moves()) != made + 1)


def test_it_says_what_the_window_says_and_is_played_by_keys(launch, phone):
    host, page = launch("--host", HERE, record=FOUR_ENDS), phone()
    page.sit_down(host, 0)
    assert (page.text("h1"), page.text("#facts")) == (
        "All Fives to 150",
        "Boneyard: 18 · Count: 6 + 3 =\xa09",
    )
    assert page.texts("#seats .own :is(.name, .tag, b)") == [NAME, "(you)", "0"]
    page.press(Keys.RIGHT, Keys.LEFT, Keys.SPACE)
    assert page.text("#sentence") == "The 6–3 fits more than one end. Choose one."
    assert sorted(page.texts(".caption")) == ["D · count 12", "L · count 9", "R · count 12", "U · count 12"]
    assert not page.texts("#signs .number")
    page.press(Keys.ESCAPE)
    assert not page.texts("[data-move]")
    page.press(Keys.SPACE, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
    for paused in (True, False):
        host.press("P")
        until(lambda paused=paused: bool(page.texts("#notices")) == paused)
    page.press(Keys.SPACE)
    until(lambda: "6-3 R" in host.moves())

    put_before(host, page, OPEN_DOUBLE)
    assert page.text("#sentence").startswith("The double 7 on Ben’s train must be covered first.")
    assert page.text("#facts").endswith("Markers: Ben, Cy") and len(page.texts(".marker")) == 2
    put_before(host, page, A_FOOT)
    page.tap('[data-key="4-0"]')
    assert page.text("#sentence") == "The double 7 needs 2 more tiles first."
    put_before(host, page, record(["6-6 6-1 5-2", "0-0 5-5 3-3"], "6-6, 0-0 R", game="matador"))
    assert sorted(page.texts(".number")) == ["1", "★"]
    put_before(host, page, record(["5-5 6-1 5-2", "5-0 4-4 3-3"], "5-5, 5-0 R", game="all-fives"))
    assert "It scores 10." in page.text("#sentence")

    put_before(host, page, MARKED_TRAIN)
    assert len(page.texts(".latest .portrait")) == len(page.texts(".latest")) > 0
    page.tap("#more")
    until(
        lambda: "Ben laid the 12–7.\n" in page.text("#answer") and "It has a marker" in page.text("#answer")
    )
    for about, words in (("scores", "Ben"), ("rules", "Your own train")):
        page.tap(f"[data-about={about}]")
        until(lambda words=words: words in page.text("#answer :is(th, h2)"))
    page.press(Keys.ESCAPE)
    assert not page.texts("#menu") and page.errors() == []


def test_the_rack_is_put_in_order_by_dragging_and_by_keys_and_a_tile_is_dragged_to_a_train(launch, phone):
    host, page = launch("--host", HERE, record=MARKED_TRAIN), phone()
    page.sit_down(host, 0)
    first, *middle, last = page.rack()
    start, goal = (page.centre(f'[data-key="{tile}"]') for tile in (last, first))
    page.stroke(start, (start[0] - 20, start[1]), goal)
    assert page.rack() == [last, first, *middle]
    page.press(".")
    page.do(page.driver.refresh)
    until(lambda: page.rack() == [first, last, *middle])
    start = page.centre('[data-key="12-4"]')
    page.stroke(start, (start[0], start[1] - 30), page.centre(".marker"))
    until(lambda: "12-4 T3" in host.moves())


@thorough
def test_the_hand_and_the_table_are_always_there(launch, phone):
    host, page = launch("--host", HERE, record=BOTH_ENDS), phone()
    page.sit_down(host, 0)
    many_ends = find_position(rules_for(8, "chicken-foot"), lambda m: m.turn == 0 and len(m.hand.legal) > 5)
    longest = find_position(rules_for(2, "mexican-train", {"hand_size": 30}), lambda m: m.turn == 0)
    for a_record in (HAND_OF_21, among_machines(many_ends, 0), among_machines(longest, 0)):
        put_before(host, page, a_record)
        for size in ((360, 560), (560, 360), (1280, 720)):
            page.resize(*size)
            until(lambda: page.run(FITS_THE_SCREEN))


@thorough
def test_a_name_of_eight_letters_and_a_score_of_three_figures_are_shown_whole_at_any_table(launch, phone):
    host, page = launch("--host", HERE, record=BOTH_ENDS), phone()
    page.sit_down(host, 0, "Ana")
    for seats, size in product((4, 8), ((360, 560), (560, 360))):
        others = [Seat(f"Begoña{letter}y", "normal") for letter in "abcdefg"[: seats - 1]]
        host.starter.adopt(Match(rules_for(seats, "mexican-train"), (host.current.match.seats[0], *others)))
        page.resize(*size)
        until(lambda seats=seats: len(page.texts("#seats li")) == seats)
        assert page.run(SEATS_THAT_ARE_CUT) == []


@thorough
def test_a_face_on_a_tile_hides_no_pip(launch, phone):
    host, page = launch("--host", HERE, record=BOTH_ENDS), phone()
    page.sit_down(host, 0)
    page.command(
        "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
    )
    faces = 0
    for game in ("draw", "all-fives", "five-up", "mexican-train", "chicken-foot"):
        played = islice(random_play(rules_for(4, game), 1), 40)
        for match in (one for one in played if one.turn == 0 and len(one.hand.history) > 3):
            put_before(host, page, among_machines(match, 0))
            faces += len(page.texts(".latest .portrait"))
            assert page.run(PIPS_UNDER_A_FACE) == [], game
    assert faces > 30


def test_a_result_stays_until_its_reader_goes_on_and_the_last_hand_is_explained(launch, phone):
    host, page = launch("--host", HERE, record=ABOUT_TO_WIN), phone()
    page.sit_down(host, 0)
    page.tap("#hand .fits")
    until(lambda: page.text("#sentence") == "You win the match!")
    assert page.text("#detail").startswith("You are out and score 9.") and not page.texts("#deed")
    host.starter.moveOn()
    until(lambda: page.texts("#deed") == ["Continue"])
    assert page.text("#sentence") == "You win the match!"
    until(lambda: page.text("#notices p") == "Play has gone on, and it is your turn.")
    assert page.text("#voice") == page.text("#notices p")
    page.tap("#deed")
    until(lambda: page.texts("#hand button") and not page.texts("#showdown, #notices"))
    host.app.hosting.end()
    until(lambda: page.text("#reason") == "The host has closed the table.")
    assert not page.texts("#again")


def test_a_wrong_link_is_refused_before_a_name_is_asked_and_a_removed_guest_does_not_knock(launch, phone):
    host, page = launch("--host", HERE, record=BEGUN), phone(storage=False)
    link = link_of(host)
    for wrong, said in (
        (link._replace(code="wrong"), "The code at the end"),
        (link.site, "The link has lost its code"),
    ):
        page.open(wrong)
        until(lambda said=said: page.text("#reason").startswith(said))
        assert not page.texts("#door")
    page.sit_down(host, 1, "Zoe", f"{link}.")
    assert page.run("try { return !localStorage } catch { return true }")
    page.do(page.driver.refresh)
    until(lambda: len(page.rack()) == 5)
    host.app.hosting.turnAway(rows(host)["Zoe"].key)
    until(lambda: page.text("#reason") == "The host has removed you from the table.")
    page.do(page.driver.refresh)
    until(lambda: page.texts("#door"))
    assert page.text("#reason") == "The host has removed you from the table." and not rows(host)


@thorough
def test_it_tells_the_truth_when_the_line_goes_silent_and_takes_its_seat_back(launch, phone, wiretap):
    host, page = launch("--host", HERE, record=BEGUN), phone()
    line = wiretap(link_of(host))
    line.loses += b"board.js", b"page.css", b"nacl.js", b"words.json", b"faces.json"
    page.knock(line.link, "Zoe")
    seat(host, "Zoe", 1)
    assert not line.loses
    until(lambda: page.text("#notices p") == "The host has paused.")
    to_the_table(host)
    until(lambda: "Your turn" in page.text("#sentence") and not page.texts("#notices"))
    line.flowing.clear()
    frozen = monotonic()
    until(lambda: page.text("#notices p").startswith("The connection is lost."))
    assert monotonic() - frozen < 10 and not page.texts("#sentence, #hand .fits")
    until(lambda: rows(host)["Zoe"].away)
    host.app.hosting.move(rows(host)["Zoe"].key, "machine")
    host.wait_until(lambda: len(host.moves()) == 2)
    line.flowing.set()
    until(lambda: page.text("#notices p") == "A machine is playing for you.")
    page.tap("#reclaim")
    until(lambda: not page.texts("#notices") and rows(host)["Zoe"].played == "away")


@thorough
def test_in_42_a_trump_is_tried_before_it_is_named_and_the_rest_is_claimed(launch, phone):
    host, page = launch("--host", HERE, record=TO_NAME), phone()
    page.sit_down(host, 0)
    assert page.texts("#calls [aria-current=true]") == page.texts("[data-first]") != ["Sixes"]
    page.tap('[data-call="trump 6"]')
    assert page.texts("#calls [aria-current=true]") == ["Sixes"]
    # Turning the phone has the host send the same position again.
    upright = page.run(BOARD_SIZE)
    page.resize(560, 360)
    until(lambda: page.run(BOARD_SIZE) != upright)
    assert page.rack()[:2] == ["6-5", "6-4"]
    assert page.run("return document.querySelectorAll('#hand .trump').length") == 2
    assert len(host.moves()) == 4
    page.press(Keys.ARROW_LEFT, Keys.ENTER)
    until(lambda: host.moves()[-1] == "trump 5" and "Trump: fives" in page.text("#facts"))
    put_before(host, page, TO_CLAIM)
    page.tap("#deed")
    until(lambda: page.text("#sentence").startswith("Made!"))
