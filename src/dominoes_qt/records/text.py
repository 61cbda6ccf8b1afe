"""From the bytes of a file, however it was saved, to JSON values."""

import codecs
import json

from .errors import RecordError

MAX_BYTES = 1_000_000


def parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise RecordError(f"the record is larger than {MAX_BYTES:,} bytes")
    text = _decode(data)
    if not text.strip():
        raise RecordError("the record is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = "it is cut short" if error.pos >= len(text.rstrip()) else error.msg.removesuffix(" at")
        raise RecordError(f"line {error.lineno}, column {error.colno}: not JSON ({cause})") from None
    except RecursionError:
        raise RecordError("the record is nested too deeply") from None
    except ValueError:
        raise RecordError("the record holds a number too long to read") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):
            return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
        raise RecordError(f"the record is not valid {encoding.upper()} text") from None
