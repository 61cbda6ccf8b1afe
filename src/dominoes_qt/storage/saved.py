"""A match as it is stored: a record, with an id so that it is counted once, and the time it finished."""

import os
import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from dominoes_qt.records import NewerRecordError, write_record
from dominoes_qt.records.reader import replayed
from dominoes_qt.records.text import parse_json
from dominoes_qt.rules import Match

from .disk import MAX_STORED

ID = re.compile(r"[0-9a-f]{16}")
LATEST = 2**34
"""In seconds since the epoch: the year 2514."""


@dataclass(frozen=True, slots=True)
class Saved:
    match: Match
    id: str
    finished: datetime | None = None
    as_read: dict[str, Any] | None = field(default=None, compare=False)

    @staticmethod
    def new(match: Match) -> "Saved":
        return Saved(match, os.urandom(8).hex())

    @staticmethod
    def parse(data: bytes) -> "Saved":
        record: Any = parse_json(data, MAX_STORED)
        match = playable(replayed(record))
        # The id names a file, so nothing but an id may pass for one.
        match_id = str(record["id"]) if ID.fullmatch(str(record.get("id"))) else Saved.new(match).id
        return Saved(match, match_id, _parse_time(record.get("finished")), record)

    def text(self) -> str:
        when = {"finished": self.finished.isoformat()} if self.finished else {}
        return write_record(self.match, self.as_read, id=self.id, **when)


def playable(match: Match) -> Match:
    """A legal record may seat only machines, which the command line takes and a table cannot."""
    if not match.people:
        raise NewerRecordError("every seat is a machine, so there is nobody to play on")
    return match


def _parse_time(value: object) -> datetime | None:
    try:
        time = datetime.fromisoformat(str(value)).astimezone()
        return time if 0 < time.timestamp() < LATEST else None
    except (ValueError, OverflowError, OSError):
        return None
