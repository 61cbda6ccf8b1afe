"""How a bad record is refused."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from dominoes_qt.rules import RuleError

QUOTED_LENGTH = 40


class RecordError(ValueError):
    """Not a legal match. The text names the place and the cause."""


class NewerRecordError(RecordError):
    """Nothing is wrong with it, but it takes a later version to play."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` in front of any fault found inside."""
    try:
        yield
    except (RecordError, RuleError) as error:
        raise RecordError(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """A value from the record, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
