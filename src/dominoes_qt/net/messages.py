"""What a host and a guest say to each other. Whatever is read here has the fields and types of its kind."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from dominoes_qt.records import RecordError
from dominoes_qt.records.text import parse_json

VERSION = 2
Message = dict[str, Any]
Kinds = Mapping[str, Mapping[str, type]]

IN_THE_CLEAR: Kinds = {"key": {"key": str}, "refused": {"why": str}}
FROM_A_GUEST: Kinds = {
    "hello": {"code": str, "secret": str, "page": bool, "languages": list},
    "knock": {"name": str},
    "move": {"at": str, "move": str},
    "next": {"at": str},
    "reclaim": {},
    "resize": {"width": int, "height": int},
    "ask": {"about": str},
}
FROM_THE_HOST: Kinds = {
    "door": {},
    "knocking": {},
    "welcome": {"secret": str},
    "waiting": {"text": str},
    "table": {"at": str, "what": str, "view": dict},
    "notices": {"notices": list},
    "refused": {"why": str},
    "beat": {},
}
"""Those that another copy of the game is sent. A page has more."""


class RefusalReason(StrEnum):
    VERSION = "version"
    UNREADABLE = "unreadable"
    TOO_FAST = "too fast"
    WRONG_CODE = "wrong code"
    FULL = "full"
    TURNED_AWAY = "turned away"
    REMOVED = "removed"
    ELSEWHERE = "elsewhere"
    """The same guest has come in by another connection."""
    CLOSED = "closed"
    NOT_NOW = "not now"
    """Of a move. It alone leaves the connection open."""

    @property
    def close_code(self) -> int:
        """WebSocket's, of which 1008 is for any matter of policy."""
        return {"version": 1002, "unreadable": 1007, "full": 1013, "elsewhere": 1000, "closed": 1001}.get(
            self, 1008
        )


class UnreadableError(Exception):
    def __init__(self, why: RefusalReason) -> None:
        self.why = why


def write(kind: str, **fields: object) -> bytes:
    return _encode({"v": VERSION, "type": kind, **fields})


def _encode(message: object) -> bytes:
    # Five times as quick as `json` on a scene. Only those who host or join pay for loading it.
    from msgspec.json import encode

    return encode(message)


def read(data: bytes, kinds: Kinds) -> Message:
    try:
        # JSON can spell half a character, which could not be sent on.
        _encode(message := parse_json(data))
    except (RecordError, UnicodeEncodeError):
        message = None
    if not isinstance(message, dict) or type(message.get("v")) is not int:
        raise UnreadableError(RefusalReason.UNREADABLE)
    if message["v"] != VERSION:
        raise UnreadableError(RefusalReason.VERSION)
    fields = kinds.get(str(message.get("type")))
    if fields is None or any(type(message.get(name)) is not kind for name, kind in fields.items()):
        raise UnreadableError(RefusalReason.UNREADABLE)
    return message
