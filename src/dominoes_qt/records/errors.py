"""How a bad record is refused."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from dominoes_qt.rules import RuleError, UnknownRuleError

from .names import STEERING

QUOTED_LENGTH = 40


class RecordError(ValueError):
    """Not a legal match. The text names the place and the cause."""


class NewerRecordError(RecordError):
    """It is well formed, but has a word or a number that only a later version could know."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` in front of any fault found inside."""
    try:
        yield
    except (RecordError, RuleError) as error:
        kind = NewerRecordError if isinstance(error, NewerRecordError | UnknownRuleError) else RecordError
        raise kind(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """A value from the record, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    text = STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
