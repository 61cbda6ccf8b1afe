"""A match as it is stored: a record, with an id so that it is counted once, and the time it finished."""

import os
import re
from dataclasses import dataclass
from datetime import datetime

from dominoes_qt.records import RecordError, read_record, write_record
from dominoes_qt.records.text import parse_json
from dominoes_qt.rules import Match

ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True, slots=True)
class Saved:
    match: Match
    id: str
    finished: datetime | None = None

    @staticmethod
    def new(match: Match) -> "Saved":
        return Saved(match, os.urandom(8).hex())

    @staticmethod
    def parse(data: bytes) -> "Saved":
        match, extras = playable(read_record(data)), parse_json(data)
        # The id names a file, so nothing but an id may pass for one.
        if not isinstance(extras, dict) or not ID.fullmatch(str(extras.get("id"))):
            return Saved.new(match)
        return Saved(match, str(extras["id"]), _parse_time(extras.get("finished")))

    def text(self) -> str:
        when = {"finished": self.finished.isoformat()} if self.finished else {}
        return write_record(self.match, id=self.id, **when)


def playable(match: Match) -> Match:
    """A legal record may seat only machines, which the command line takes and a table cannot."""
    if not match.people:
        raise RecordError("every seat is a machine, so there is nobody to play on")
    return match


def _parse_time(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(str(value)).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
