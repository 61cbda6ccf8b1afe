"""What crosses the network, and what the host makes of whatever else is sent to its port."""

import json
import socket
from base64 import b64encode
from http.client import HTTPResponse
from random import Random

import pytest
from PySide6.QtTest import QTest

from dominoes_qt.net import page
from dominoes_qt.screens.friends import table_link
from guests import HERE, Guest, link_of, seat, to_the_table, until, written
from matches import record

BEGUN = record(["6-6 6-1 5-2 4-3 1-0", "6-2 5-4 4-1 1-1 3-3"], "6-6")


@pytest.fixture
def host(launch):
    return launch("--host", HERE, record=BEGUN)


def asked(link, request, body=b""):
    """The status, the headers, and all that follows them."""
    with socket.create_connection((HERE, link.site.port)) as plain:
        plain.sendall(f"{request}\r\nHost: {link.site.authority}\r\n\r\n".encode() + body)
        QTest.qWait(100)
        response = HTTPResponse(plain)
        response.begin()
        return response.status, response.headers, response.fp.read()


def test_it_answers_as_http_requires(host):
    link = link_of(host)
    status, headers, whole = asked(link, "GET /?utm_source=chat.app HTTP/1.1")
    assert (status, whole[-8:]) == (200, b"</html>\n")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    status, headers, body = asked(link, "HEAD / HTTP/1.1")
    assert (status, int(headers["Content-Length"]), body) == (200, len(whole), b"")
    for request, body in (
        ("POST / HTTP/1.1\r\nContent-Length: 3", b"a=1"),
        ("DELETE /page.js HTTP/1.1", b""),
    ):
        status, headers, _ = asked(link, request, body)
        assert (status, headers["Allow"]) == (405, "GET, HEAD")
    assert asked(link, "GET /any/prefix/page.js?v=2 HTTP/1.0")[1]["Content-Type"].startswith(
        "text/javascript"
    )
    assert [asked(link, f"GET /{path} HTTP/1.1")[0] for path in ("../../settings.json", "table")] == [
        404,
        426,
    ]
    assert asked(link, "nonsense")[0] == 400


def test_another_origin_is_refused(host):
    link = link_of(host)
    origins = {link.site.origin: 101, "http://elsewhere.example": 403, "null": 403}
    assert {origin: Guest(link, origin=origin).response.status_code for origin in origins} == origins


def test_wrong_codes_keep_nobody_out_and_are_too_many_to_go_through(host):
    link = link_of(host)
    for _ in range(20):
        assert Guest(link._replace(code="wrong"), "Eve").refusal() == "wrong code"
    assert Guest(link, "Yan").wait_for("knocking")
    # At 10,000 guesses a second, for a day.
    assert 10_000 * 86_400 / 31 ** len(link.code) < 1e-5


def test_an_old_copy_is_told_that_the_versions_differ(host):
    old = Guest(link_of(host), sealed=False)
    old.send(json.dumps({"v": 1, "type": "hello", "code": link_of(host).code, "name": "Zoe"}).encode())
    assert (old.refusal(), old.last("refused")["v"], old.protocol.close_rcvd.code) == ("version", 2, 1002)


def test_a_message_may_come_in_fragments(host):
    guest = Guest(link_of(host))
    whole = guest.sealed(written("hello", code=link_of(host).code, secret="", page=False, languages=[]))
    guest.protocol.send_binary(whole[:9], fin=False)
    guest.protocol.send_ping(b"")
    guest.protocol.send_continuation(whole[9:30], fin=False)
    guest.protocol.send_continuation(whole[30:], fin=True)
    guest.flush()
    assert guest.wait_for("door")


@pytest.mark.parametrize("fault", ["replayed", "altered", "in the clear"])
def test_a_message_that_is_not_as_it_was_sealed_ends_the_connection(host, fault):
    guest = Guest(link_of(host), "Zoe")
    guest.wait_for("knocking")
    sealed = guest.sealed(plain := written("next", at=""))
    for data in {"replayed": [sealed, sealed], "altered": [sealed[:-1] + bytes([sealed[-1] ^ 1])]}.get(
        fault, []
    ):
        guest.protocol.send_binary(data)
    if fault == "in the clear":
        guest.protocol.send_text(plain)
    guest.flush()
    assert (guest.refusal(), guest.protocol.close_rcvd.code) == ("unreadable", 1007)


def test_whatever_else_a_guest_sends_is_refused_and_the_table_plays_on(host):
    link, zoe = link_of(host), Guest(link_of(host), "Zoe")
    seat(host, "Zoe", 1)
    to_the_table(host)
    keys = [written("key", key=key) for key in ("", "é", b64encode(bytes(32)).decode())]
    for data, sealed in [
        *((data, False) for data in (*keys, written("refused", why=""), written("next", at=""))),
        *((data, True) for data in (b"", b"[" * 900, written("next", at=""), written([]), keys[0])),
        (written("hello", code=link.code, secret="\ud83d", page=True, languages=[]), True),
    ]:
        (guest := Guest(link, sealed=sealed)).send(data)
        assert guest.refusal() == "unreadable"
    (large := Guest(link)).send(b" " * 1001)
    until(lambda: large.poll().closed)
    assert large.protocol.close_rcvd.code == 1009
    flood = Guest(link, "Flo")
    for _ in range(200):
        flood.protocol.send_binary(flood.sealed(written("next", at="")))
    flood.flush()
    assert flood.refusal() == "too fast"
    idle = [socket.create_connection((HERE, link.site.port)) for _ in range(70) if not QTest.qWait(1)]
    idle[-1].sendall(Random(1).randbytes(20_000))
    knocking = [Guest(link, f"Guest {number}") for number in range(9)]
    assert knocking[-1].refusal() == "full"
    assert idle[0].recv(1) == b""
    zoe.say("move", at=zoe.wait_for("table")["at"], move="6-2 R")
    until(lambda: len(host.moves()) == 2)


@pytest.mark.parametrize("size", [(-5, 0), (10**30, 1), (240, 110)])
def test_a_page_of_any_size_gets_a_board(host, size):
    zoe = Guest(link_of(host), "Zoe", page=True)
    seat(host, "Zoe", 1)
    zoe.wait_for("scene")
    zoe.say("resize", width=size[0], height=size[1])
    until(lambda: zoe.last("scene")["what"] == "amended")
    assert [tile["tile"] for tile in zoe.last("scene")["board"]["tiles"]] == [[6, 6]]


def test_without_the_pages_library_the_game_says_why_and_still_hosts(launch, monkeypatch, tmp_path):
    for module in (page, table_link):
        monkeypatch.setattr(module, "PAGE_LIBRARY", tmp_path / "missing.js")
    host = launch("--host", HERE)
    status, _, body = asked(link_of(host), "GET / HTTP/1.1")
    assert (
        status == 503 and body.decode().startswith("Browsers cannot join") and body.decode() in host.texts()
    )
    assert Guest(link_of(host), "Zoe").wait_for("knocking")
