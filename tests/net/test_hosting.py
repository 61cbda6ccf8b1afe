"""The real window as a host, with guests that speak the protocol by hand."""

import json
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress
from PySide6.QtTest import QTest

from dominoes_qt.net import server
from dominoes_qt.net.addresses import Flag, Kind, own_addresses
from dominoes_qt.net.link import Link
from dominoes_qt.platform.input.screensaver import Screensaver
from dominoes_qt.rules import rules_for
from dominoes_qt.screens.common.toasts import GLANCE_MS
from guests import HERE, Guest, link_of, rows, seat, to_the_table, until
from matches import as_record, random_play, record, redealt
from virtual_pad import VirtualPad

BEGUN = record(["6-6 6-1 5-2 4-3 1-0", "6-2 5-4 4-1 1-1 3-3"], "6-6")
"""Ben is on turn."""
HOSTS_OWN = {"6-6", "6-1", "5-2", "4-3", "1-0"}
TAKEN = "Zoe’s seat has been in other hands since the deal"
OF_THE_MOVE = ("what", "spoken", "sounds")


@pytest.fixture
def hosted(launch):
    def start(a_record=BEGUN, **options):
        host = launch("--host", HERE, record=a_record, **options)
        zoe = Guest(link_of(host), "Zoe")
        seat(host, "Zoe", 1)
        to_the_table(host)
        zoe.wait_for("table")
        return host, zoe

    return start


def move(guest, made=None):
    table = guest.table
    guest.say("move", at=table["at"], move=made or table["view"]["legal"][0])
    until(lambda: guest.table["at"] != table["at"])


def network_sockets():
    mine = set()
    for handle in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            mine.add(str(handle.readlink()))
    tables = (Path("/proc/self/net", kind) for kind in ("tcp", "tcp6", "udp", "udp6"))
    lines = [line for table in tables if table.exists() for line in table.read_text().splitlines()[1:]]
    return {f"socket:[{line.split()[9]}]" for line in lines} & mine


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_there_is_a_socket_only_while_hosting(launch, capsys):
    before = network_sockets()
    player = launch(settings={"tab": "2"})
    player.taps("Play with friends", "Join a table")
    assert network_sockets() <= before
    host = launch("--host", HERE)
    assert capsys.readouterr().out == f"{link_of(host)}\n"
    guest = Guest(link_of(host), "Zoe")
    guest.wait_for("knocking")
    host.tap("Stop hosting")
    assert guest.refusal() == "closed"
    guest.socket.close()
    assert network_sockets() <= before


def test_the_host_lets_a_guest_in_and_never_sees_that_hand(launch):
    host = launch("--host", HERE, record=BEGUN)
    zoe = Guest(link_of(host), "<b>Zoe</b>")
    zoe.wait_for("knocking")
    assert "<b>Zoe</b> asks to join" in host.heard()[-1]
    host.taps("<b>Zoe</b>", "Seat 2", "To the table")
    secret = zoe.wait_for("welcome")["secret"]
    assert (len(bytes.fromhex(secret)), zoe.wait_for("table")["view"]["legal"]) == (16, ["6-2 L", "6-2 R"])
    host.press("Space", "Space", "T", "H", "V")
    assert (host.phase, host.faces()) == ("thinking", HOSTS_OWN)
    move(zoe, "6-2 R")
    assert (host.moves(), host.phase) == (["6-6", "6-2 R"], "turn")
    host.press("F1")
    host.taps("About", "Something not working?", "Save")
    (report,) = host.data_dir.glob("dominoes-report*")
    assert '"hands":[]' in report.read_text("utf-8")
    for path in (report, host.data_dir / "matches" / "2.json", host.data_dir / "log.txt"):
        assert not [part for part in (secret, link_of(host).code) if part in path.read_text("utf-8")]


@pytest.mark.parametrize(
    ("rules", "page"),
    [
        (rules_for(2, "draw", {"target": 40}), True),
        (rules_for(4, "cuban"), False),
        (rules_for(3, "mexican-train", {"hands": 1, "set": 9}), True),
    ],
    ids=["draw", "cuban", "mexican-train"],
)
def test_no_byte_that_a_guest_is_sent_changes_with_the_hidden_tiles(launch, rules, page):
    """After each move of a whole match, the hidden tiles are dealt again, and the guest is told afresh."""

    def sent(deed, *arguments):
        count = len(zoe.raw)
        deed(*arguments)
        (raw,) = until(lambda: [raw for raw in zoe.poll().raw[count:] if b'"type":"notices"' not in raw])
        return raw

    _, first, *rest = random_play(rules, 3)
    host, rng, changed = launch("--host", HERE, record=as_record(first)), Random(1), 0
    zoe = Guest(link_of(host), "Zoe", page=page)
    seat(host, "Zoe", 1)
    zoe.wait_for("scene" if page else "table")
    session, seats = host.current.session, host.current.match.seats
    for match in (replace(one, seats=seats) for one in rest):
        history = match.hand.history
        told = sent(session.play, *history[-1]) if history else sent(session.amend, match)
        if match.turn is not None:
            other = redealt(match, 1, rng)
            changed += other != match
            assert sent(session.amend, other) == (same := sent(session.amend, match))
            assert all(
                json.loads(same)[key] == part
                for key, part in json.loads(told).items()
                if key not in OF_THE_MOVE
            )
            for about in ("moves", "scores", "rules") * (page and len(history) % 10 == 0):
                answers = [
                    (sent(session.amend, one), sent(partial(zoe.say, "ask", about=about)))[1]
                    for one in (other, match)
                ]
                assert answers[0] == answers[1]
    assert session.match.winner is not None and changed > len(rest) / 2


def test_a_move_sent_twice_out_of_turn_or_against_the_rules_is_not_played(hosted):
    host, zoe = hosted(record(["6-6 6-1 5-2", "5-4 4-1 1-1"], "6-6", "3-3 2-2 6-3"))
    at = zoe.table["at"]
    for made in ("5-4 L", "pass", "nonsense", "draw", "draw"):
        zoe.say("move", at=at, move=made)
    zoe.say("next", at=at)
    until(lambda: len(zoe.heard("refused")) == 5)
    assert (host.moves(), zoe.closed) == (["6-6", "draw"], False)
    for made in ("draw", "draw", "6-3 R"):
        move(zoe, made)
    zoe.say("move", at=zoe.table["at"], move="6-1 L")
    until(lambda: len(zoe.heard("refused")) == 6)
    assert len(host.moves()) == 5


def test_a_secret_brings_a_guest_back_also_after_the_host_has_gone(hosted, launch):
    host, zoe = hosted()
    link, secret = link_of(host), zoe.wait_for("welcome")["secret"]
    again = Guest(link._replace(code=""), "", secret=secret)
    assert (zoe.refusal(), again.wait_for("table")["view"]) == ("elsewhere", zoe.table["view"])
    host = launch()
    with pytest.raises(ConnectionError):
        Guest(link)
    host.press("Space")
    assert (link_of(host), host.faces(), rows(host)["Zoe"].note) == (link, HOSTS_OWN, "away · seat 2")
    again = Guest(link, "", secret=secret)
    again.wait_for("table")
    move(again)
    assert len(host.moves()) == 2


def test_an_absent_guests_seat_can_be_lent_taken_here_or_given_up(hosted):
    host, zoe = hosted()
    secret = zoe.wait_for("welcome")["secret"]
    zoe.socket.close()
    host.wait_until(lambda: any("Zoe is away" in text for text in host.texts()))
    host.press("Space")
    QTest.qWait(GLANCE_MS + 100)
    assert any("Zoe is away" in text for text in host.texts())
    host.taps("Pause", "Friends", "Zoe", "Lend the seat to a machine")
    assert host.app.hosting.property("notice") == "A machine is playing for Zoe."
    host.tap("To the table")
    host.wait_until(lambda: len(host.moves()) == 2)
    host.wait_until(lambda: "Tap a raised tile, or drag it to an end" in host.texts())
    zoe = Guest(link_of(host), "", secret=secret)
    zoe.wait_for("table")
    host.press("Space", "Space")
    QTest.qWait(50)
    assert (host.current.match.turn, zoe.table["view"]["turn"]) == (1, 1)
    zoe.socket.close()
    until(lambda: rows(host)["Zoe"].away)
    host.taps("Pause", "Friends", "Zoe", "Take the seat to this screen", "To the table", "cover")
    assert len(host.hand()) == 4
    zoe = Guest(link_of(host), "", secret=secret)
    until(lambda: "Your tiles may have been seen while you were away." in zoe.notices)
    assert host.phase == "thinking"
    host.taps("Pause", "Friends", "Zoe", "Remove")
    assert host.focus == "Play on"
    host.tap("Remove them")
    assert zoe.refusal() == Guest(link_of(host), "Zoe", secret=secret).refusal() == "removed"
    assert list(rows(host)) == []
    host.taps("To the table", "Pause", "New match", "Start")
    assert [one.machine for one in host.saved().seats] == [None, "normal"]


def test_guests_move_to_another_game_together_and_may_fill_every_chair(hosted):
    host, zoe = hosted()
    yan = Guest(link_of(host), "Yan")
    seat(host, "Yan", 0)
    host.taps("Home", "Partners", "Start")
    assert [one.name for one in host.saved().seats] == ["Yan", "Zoe", "Fox", "Cat"]
    assert not {"Us", "Them", "partner"} & set(host.texts())
    while host.phase != "result":
        guest = until(
            lambda: next((g for g in (yan, zoe) if g.table["view"]["legal"]), host.phase == "result")
        )
        if guest is not True:
            assert host.faces() == set(
                map(str, host.current.match.hand.board.tiles if host.current.match.hand.board else ())
            )
            move(guest)
    until(lambda: zoe.table["view"]["over"])
    zoe.say("next", at=zoe.table["at"])
    until(lambda: zoe.notices == "Waiting for Yan to go on.")
    assert (len(host.current.match.hands), yan.notices) == (1, "")
    yan.socket.close()
    until(lambda: len(host.current.match.hands) == 2)


@pytest.mark.parametrize("device", ["pad", "touch"])
def test_a_table_is_hosted_and_a_guest_seated_by_one_device(launch, device):
    host = launch(record=BEGUN)
    host.wait_for_devices()
    pad, host.touching = VirtualPad(host), True

    def choose(text, way="down"):
        if device == "touch":
            return host.tap(text)
        for _ in range(12):
            if host.window.activeFocusItem().property("text") == text:
                return pad.press("a")
            pad.press(way)
        pytest.fail(f"the pad does not reach {text}")

    pad.press("rightstick", "down") if device == "pad" else host.tap("Home")
    choose("Play with friends", "right")
    choose("Host a table")
    zoe = Guest(link_of(host), "Zoe")
    zoe.wait_for("knocking")
    choose("Zoe")
    choose("Seat 2")
    assert zoe.wait_for("table")["view"]["seat"] == 1
    pad.unplug()


def test_the_host_is_warned_of_a_new_deal_and_asked_before_sending_guests_away(hosted):
    host, zoe = hosted()
    yan = Guest(link_of(host), "Yan")
    yan.wait_for("knocking")
    host.taps("Pause", "Friends", "Yan")
    assert (host.focus, host.find("A new chair").property("note")) == ("A new chair", "Starts a new match")
    host.taps("Turn away", "Stop hosting", "Play on")
    assert (yan.refusal(), zoe.poll().closed) == ("turned away", False)
    host.taps("Stop hosting", "Stop hosting", "Resume")
    assert (zoe.refusal(), host.phase) == ("closed", "covered")


def test_a_host_with_a_chair_is_waited_for_and_may_go_on_alone(hosted):
    host, zoe = hosted(record(["6-6 6-1", "6-2 5-5"], "6-6"))
    move(zoe, "6-2 R")
    host.press("Space")
    until(lambda: zoe.table["view"]["over"])
    host.wait_until(lambda: "Waiting for Zoe to go on." in host.texts())
    zoe.say("next", at=zoe.table["at"])
    until(lambda: zoe.notices == "Waiting for the host to go on.")
    assert "Waiting for Zoe to go on." not in host.texts()
    assert (host.phase, len(host.current.match.hands)) == ("result", 1)
    host.press("Space")
    until(lambda: not zoe.table["view"]["over"] and zoe.notices == "")


def test_guests_are_told_of_a_pause_and_of_who_is_away_in_their_own_language(hosted):
    host, zoe = hosted(THREE_BEGUN)
    yan = Guest(link_of(host), "Yan", page=True, language="es-MX")
    seat(host, "Yan", 2)
    assert yan.wait_for("scene")["sentence"].endswith("Le toca a Zoe.")
    host.press("P")
    until(lambda: (zoe.notices, yan.notices) == ("The host has paused.", "El anfitrión hizo una pausa."))
    assert "Resume" in host.texts()
    host.press("P")
    until(lambda: (zoe.notices, yan.notices) == ("", ""))
    assert "pause" in host.texts() and "hurry" not in host.texts()
    zoe.socket.close()
    until(lambda: yan.notices == "Zoe está ausente.")
    assert any("Zoe is away" in text for text in host.texts())
    host.taps("Pause", "Friends", "Zoe", "Lend the seat to a machine")
    until(lambda: yan.notices.startswith("El anfitrión hizo una pausa, y las máquinas esperan."))


def test_a_phone_puts_a_cover_on_the_hosts_own_hand(launch):
    host = launch("--host", HERE, record=record(["6-6 6-1", "6-2 5-4"]))
    zoe = Guest(link_of(host), "Zoe", page=True)
    seat(host, "Zoe", 1)
    to_the_table(host)
    assert zoe.wait_for("scene") and host.phase in ("covered", "thinking") and not host.hand()


def test_guests_come_along_after_a_look_at_another_tab_and_one_with_no_chair_is_told(hosted):
    host, zoe = hosted(THREE_BEGUN)
    yan = Guest(link_of(host), "Yan")
    seat(host, "Yan", 2)
    host.tap("Machine")
    assert zoe.wait_for("waiting")["text"] == "The host has stepped away from the table. Your seat is kept."
    host.taps("Home", "All Fives")
    assert {"Zoe", "Yan"} <= set(host.texts())
    host.tap("2")
    assert any(text.startswith("There is no chair for Yan.") for text in host.texts())
    host.tap("Start")
    until(lambda: yan.last("waiting")["text"].startswith("This game has no chair for you."))
    until(lambda: zoe.table["view"]["game"] == "all-fives")
    host.taps("Home", "Partners")
    assert {"Zoe", "Yan"} <= set(host.texts())


def test_a_guests_chair_at_the_next_game_is_marked_for_as_long_as_they_are_away(hosted):
    host, zoe = hosted()
    host.taps("Home", "All Fives")
    focus, secret = host.focus, zoe.wait_for("welcome")["secret"]
    assert "Zoe" in host.texts() and "away" not in host.texts()
    zoe.socket.close()
    host.wait_until(lambda: "away" in host.texts())
    assert (host.app.setup.property("chairs").rows[1].spoken, host.focus) == ("Seat 2: Zoe, away", focus)
    again = Guest(link_of(host), "", secret=secret)
    host.wait_until(lambda: again.poll() and "away" not in host.texts())


def test_two_of_one_name_are_told_apart_and_one_who_is_back_is_offered_their_own_chair(hosted):
    host, zoe = hosted(THREE_BEGUN)
    other = Guest(link_of(host), "Zoe")
    until(lambda: list(rows(host)) == ["Zoe", "Zoe 2"])
    assert "Zoe 2 asks to join" in host.heard()[-1]
    held = until(lambda: zoe.table["view"]["own"])
    zoe.socket.close()
    until(lambda: rows(host)["Zoe"].away)
    host.taps("Pause", "Friends", "Zoe 2")
    chairs = [text for text in host.texts() if text in ("Their own chair", "Seat 1", "Seat 3")]
    assert (chairs, host.focus) == (["Their own chair", "Seat 1", "Seat 3"], "Their own chair")
    host.press("Space")
    assert other.wait_for("table")["view"]["own"] == held and list(rows(host)) == ["Zoe"]


def test_a_link_that_has_changed_since_the_guests_had_it_is_announced(hosted, launch):
    host, _zoe = hosted()
    was = link_of(host)
    host = launch("--host", "127.0.0.2", "--table", "2")
    host.wait_until(lambda: "The link has changed, so your friends need this new one." in host.texts())
    assert str(link_of(host)) in host.texts() and link_of(host).code == was.code


def test_a_table_that_was_hosted_with_0_2_0_goes_on(hosted, launch):
    host, zoe = hosted()
    secret, file = zoe.wait_for("welcome")["secret"], host.data_dir / "hosting.json"
    host.quit()
    stored = json.loads(file.read_text("utf-8"))
    table = stored["entries"]["table"]
    stored["entries"]["table"] = {"address": table["address"], "port": table["port"], "code": "k7m2qx"}
    file.write_text(json.dumps(stored), "utf-8")
    host = launch("--table", "2")
    link = Link.read(f"http://{HERE}:{table['port']}/k7m2qx")
    assert link_of(host) == link
    zoe = Guest(link, "", secret=secret)
    zoe.wait_for("table")
    move(zoe)
    assert len(host.moves()) == 2


def test_a_guest_who_never_reads_is_cut_off_and_the_table_plays_on(hosted):
    host, _zoe = hosted()
    key = rows(host)["Zoe"].key
    for _ in range(50_000):
        if rows(host)["Zoe"].note.startswith("away"):
            break
        host.app.hosting._relay.devices[key].connection.send(b'"%s"' % (b"x" * 5000))
    host.app.hosting.move(key, "machine")
    assert rows(host)["Zoe"].note == "away · a machine is standing in"
    host.wait_until(lambda: len(host.moves()) == 2)


THREE_BEGUN = record(["6-6 6-1 5-2 4-3 1-0", "6-2 5-4 4-1 1-1 3-3", "6-3 6-4 2-2 0-0 5-5"], "6-6")


def test_a_connected_guests_hand_cannot_be_taken_by_the_host_or_given_to_a_newcomer(hosted):
    host, _zoe = hosted()
    host.taps("Pause", "Friends", "Zoe")
    assert not {"Take the seat to this screen", "Lend the seat to a machine"} & set(host.texts())
    host.app.hosting.move(rows(host)["Zoe"].key, "here")
    host.press("Escape")
    host.taps("To the table")
    assert (host.phase, host.faces(), rows(host)["Zoe"].played) == ("thinking", HOSTS_OWN, "away")
    deal, yan = host.saved().hand.deal, Guest(link_of(host), "Yan")
    seat(host, "Yan", 1)
    yan.wait_for("table")
    assert host.saved().hand.deal != deal


@pytest.mark.parametrize("way", ["Take the seat to this screen", "a newcomer"])
def test_every_seat_is_told_when_a_guests_is_taken_until_the_hand_is_over(hosted, launch, way):
    host, zoe = hosted(THREE_BEGUN)
    yan = Guest(link_of(host), "Yan")
    seat(host, "Yan", 2)
    assert TAKEN not in yan.notices
    zoe.socket.close()
    until(lambda: rows(host)["Zoe"].away)
    if way == "a newcomer":
        newcomer = Guest(link_of(host), "Xia")
        seat(host, "Xia", 1)
        newcomer.wait_for("table")
    else:
        host.taps("Pause", "Friends", "Zoe", way)
    until(lambda: "seat has been in other hands" in yan.notices)
    assert TAKEN in " ".join(host.heard())
    link, host = link_of(host), launch("--table", "3")
    yan = Guest(link, "", secret=yan.wait_for("welcome")["secret"])
    assert "seat has been in other hands" in yan.notices
    while (match := host.current.match).turn is not None:
        host.current.session.play(match.turn, match.hand.legal[0])
    host.current.session.deal()
    until(lambda: not yan.table["view"]["history"])
    until(lambda: (TAKEN in yan.notices) == way.startswith("Take") and "Xia’s" not in yan.notices)


def test_a_machine_plays_out_a_removed_guests_seat_unseen_and_a_restart_lets_nobody_back(hosted, launch):
    host, zoe = hosted(THREE_BEGUN)
    yan, secret = Guest(link_of(host), "Yan"), zoe.wait_for("welcome")["secret"]
    seat(host, "Yan", 2)
    hidden, made = set(map(str, host.current.match.hand.held[1])), len(host.moves())
    assert host.current.match.turn == 1
    host.taps("Pause", "Friends", "Zoe", "Remove", "Remove them")
    assert not host.faces() & hidden
    host.tap("To the table")
    until(lambda: len(host.moves()) > made and "A machine is playing for Zoe." in yan.notices)
    assert TAKEN not in yan.notices and not host.app.hosting.property("notice")
    link, host = link_of(host), launch("--table", "3")
    assert Guest(link, "Zoe", secret=secret).refusal() == "removed"
    assert (list(rows(host)), host.app.services.presenter.moment.near) == (["Yan"], 0)


def test_a_seat_that_is_on_the_hosts_screen_leaves_it_when_its_guest_is_removed(hosted):
    host, zoe = hosted(THREE_BEGUN)
    yan = Guest(link_of(host), "Yan")
    seat(host, "Yan", 2)
    zoe.socket.close()
    until(lambda: rows(host)["Zoe"].away)
    host.taps("Pause", "Friends", "Zoe", "Take the seat to this screen", "To the table", "cover")
    theirs = set(map(str, host.current.match.hand.held[1]))
    assert theirs <= host.faces()
    host.taps("Pause", "Friends", "Zoe", "Remove", "Remove them")
    assert not theirs & host.faces()
    host.tap("To the table")
    until(lambda: host.current.match.turn == 2 and "A machine is playing for Zoe." in yan.notices)
    assert TAKEN in yan.notices


def test_a_guests_move_keeps_the_screen_awake(hosted, monkeypatch):
    host, zoe = hosted()
    held = []
    host.app._screensaver.stop()
    monkeypatch.setattr(Screensaver, "_hold", lambda self, hold: held.append(hold))
    move(zoe)
    assert held == [True]


def test_the_address_that_was_given_holds_after_hosting_is_stopped(launch, monkeypatch):
    monkeypatch.setattr(server, "ANYWHERE", "127.0.0.2")
    host = launch("--host", HERE)
    host.taps("Stop hosting", "Home", "Play with friends", "Host a table")
    assert (link_of(host).site.host, host.app.table_link.property("addresses")) == (HERE, [HERE])
    assert Guest(link_of(host), "Zoe").wait_for("knocking")


def interface(name, kind, address, flags=Flag.IsUp | Flag.IsRunning):
    entries = [SimpleNamespace(ip=lambda: QHostAddress(address))]
    return SimpleNamespace(
        humanReadableName=lambda: name, type=lambda: kind, flags=lambda: flags, addressEntries=lambda: entries
    )


def test_the_link_has_the_address_of_the_wi_fi_and_of_no_idle_bridge():
    every = [
        interface("lo", Kind.Loopback, HERE, Flag.IsRunning | Flag.IsLoopBack),
        interface("virbr0", Kind.Ethernet, "192.168.122.1", Flag.IsUp),
        interface("vEthernet (WSL)", Kind.Ethernet, "192.168.80.1"),
        interface("tailscale0", Kind.Virtual, "100.64.0.7"),
        interface("eth0", Kind.Ethernet, "169.254.3.3"),
        interface("wlan0", Kind.Wifi, "10.0.0.23"),
    ]
    assert own_addresses(every) == ["10.0.0.23", "100.64.0.7", "192.168.80.1", "169.254.3.3"]
    assert own_addresses(every[:2]) == [HERE]


def play_out_with_a_guest(launch, name, entry, **options):
    """Gives who History lists afterwards."""
    seats = [{"name": "You"}, {"name": "Player 2"}]
    nearly_over = record(["6-6 6-1", "6-2 5-5"], "6-6, 6-2 R", seats=seats, target=1)
    host = launch("--host", HERE, stored=nearly_over, size=(1280, 800), **options)
    guest = Guest(link_of(host), name)
    host.wait_until(lambda: "asks to join" in host.texts())
    host.taps(rows(host)[name].name, entry)
    to_the_table(host)
    guest.wait_for("table")
    if guest.table["view"]["legal"]:
        move(guest)
    while host.current.match.winner is None:
        host.press("Space")
    host.app.hosting.end()
    host.taps("Home", "History")
    return sorted(host.shown("item.text === 'Person' && item.labels")[0].property("labels"))


def test_a_guest_who_comes_to_another_hosting_is_the_same_person(launch):
    for name in ("Gus", "GUS"):
        listed = play_out_with_a_guest(launch, name, "Seat 2")
    assert listed == ["GUS", "You"]


def test_a_guest_who_lives_here_is_that_person(launch):
    people = {"1": {"name": ""}, "2": {"name": ""}, "b0b": {"name": "Ben"}}
    assert play_out_with_a_guest(launch, "ben", "Seat 2", settings={"people": people}) == ["Ben", "You"]


def test_a_host_on_their_own_phone_stays_who_they_are_whatever_name_they_give(launch):
    assert play_out_with_a_guest(launch, "Ana", "This is my own phone") == ["Player 2", "You"]


def test_a_namesake_of_somebody_at_the_table_is_somebody_else(launch):
    listed = play_out_with_a_guest(launch, "Ana", "Seat 2", settings={"people": {"1": {"name": "Ana"}}})
    assert listed == ["Ana", "Ana 2"]


def test_a_host_with_no_name_is_offered_one_which_the_guests_then_see(launch):
    host = launch("--host", HERE, "--table", "machine")
    zoe = Guest(link_of(host), "Zoe", page=True)
    seat(host, "Zoe", 1)
    assert zoe.wait_for("scene")["seats"][0]["name"] == "Player 1"
    host.tap("Give your name…")
    host.press(*"ANA")
    host.tap("Done")
    until(lambda: zoe.last("scene")["seats"][0]["name"].lower() == "ana")
    assert "Give your name…" not in host.texts()
