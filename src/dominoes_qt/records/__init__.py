"""A match to and from a record in format 1, as docs/records.md describes it; and a view to and from JSON."""

from .errors import NewerRecordError, RecordError
from .names import MAX_NAME, clean_name, isolated, stock_name, told_apart
from .reader import read_file, read_record
from .text import MAX_BYTES
from .writer import write_record

__all__ = [
    "MAX_BYTES",
    "MAX_NAME",
    "NewerRecordError",
    "RecordError",
    "clean_name",
    "isolated",
    "read_file",
    "read_record",
    "stock_name",
    "told_apart",
    "write_record",
]
