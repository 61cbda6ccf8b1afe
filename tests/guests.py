"""Guests for a hosted window, on loopback. They share its thread, and let it answer as they wait."""

import json
import socket
from contextlib import suppress

from PySide6.QtTest import QTest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import WebSocketURI

from dominoes_qt.net.link import Link

HERE = "127.0.0.1"


def until(so):
    for _ in range(6000):
        if found := so():
            return found
        QTest.qWait(5)
    raise AssertionError("still waiting")


def link_of(host):
    return Link.read(host.app.hosting.property("link"))


def rows(host):
    return {row.name: row for row in host.app.hosting.property("guests").rows}


def seat(host, name, chair):
    until(lambda: name in rows(host))
    host.app.hosting.seat(rows(host)[name].key, chair)


def to_the_table(host):
    host.wait_until(lambda: "To the table" in host.texts())
    host.tap("To the table")


class Guest:
    """It speaks the protocol by hand, and keeps every message as it was sent."""

    def __init__(self, link, name=None, *, secret="", page=True, origin=None):
        self.socket = socket.create_connection((HERE, link.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setblocking(False)
        self.protocol = ClientProtocol(WebSocketURI(False, HERE, link.port, "/table", ""), origin=origin)
        self.response, self.raw, self.closed = None, [], False
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        until(lambda: self.poll().response or self.closed)
        if name is not None:
            self.say("hello", code=link.code, name=name, secret=secret, page=page)

    def poll(self):
        with suppress(BlockingIOError):
            while not self.closed:
                data = b""
                with suppress(ConnectionError):
                    data = self.socket.recv(1 << 16)
                self.closed = not data
                self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.response = event
            elif event.opcode is Opcode.TEXT and b'"type":"beat"' not in event.data:
                self.raw.append(bytes(event.data))
        self.flush()
        return self

    def flush(self):
        with suppress(OSError):
            self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def send(self, data):
        self.protocol.send_text(data)
        self.flush()

    def say(self, kind, **fields):
        self.send(json.dumps({"v": 1, "type": kind, **fields}).encode())

    def heard(self, kind):
        return [message for message in map(json.loads, self.poll().raw) if message["type"] == kind]

    def wait_for(self, kind):
        return until(lambda: self.heard(kind))[-1]

    @property
    def table(self):
        return json.loads(next(raw for raw in reversed(self.poll().raw) if b'"type":"table"' in raw))

    def refusal(self):
        until(lambda: self.poll().closed)
        return self.heard("refused")[-1]["why"]
