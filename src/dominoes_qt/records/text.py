"""From the bytes of a file, however it was saved, to JSON values."""

import codecs
import json
import re

from .errors import RecordError

MAX_BYTES = 1_000_000
MAX_DEPTH = 32

# A string is matched whole, even one left open, so that brackets inside it do not count.
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(data: bytes, limit: int = MAX_BYTES) -> object:
    if len(data) > limit:
        raise RecordError(f"the record is larger than {limit:,} bytes")
    text = _decode(data)
    if not text.strip():
        raise RecordError("the record is empty")
    _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if cut_short else error.msg.removesuffix(" at")
        raise RecordError(f"line {error.lineno}, column {error.colno}: not JSON ({cause})") from None
    except ValueError:
        raise RecordError("the record holds a number too long to read") from None


def _check_depth(text: str) -> None:
    depth = 0
    for found in STRING_OR_BRACKET.finditer(text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MAX_DEPTH:
            line = text.count("\n", 0, found.start()) + 1
            raise RecordError(f"line {line}: the record is nested more than {MAX_DEPTH} deep")


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):
            return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
        raise RecordError(f"the record is not valid {encoding.upper()} text") from None
