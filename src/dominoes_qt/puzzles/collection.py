"""The puzzles that come with the game, as resources/make_puzzles.py found them."""

import json
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from dominoes_qt.assets import RESOURCES
from dominoes_qt.records.reader import replayed
from dominoes_qt.rules import Match

FILE = RESOURCES / "puzzles.jsonl"


class Theme(StrEnum):
    CLOSE = "close-the-game"
    SUIT = "keep-the-last-of-a-suit"
    HANG = "hang-a-double"
    FEED = "feed-your-partner"


class Puzzle(NamedTuple):
    id: str
    theme: Theme
    difficulty: int
    """From 1 to 5."""
    right_moves: int
    answers: list[str]
    record: dict[str, Any]

    @property
    def match(self) -> Match:
        return replayed(self.record)

    def line(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))


@cache
def collection() -> tuple[Puzzle, ...]:
    """The easiest first."""
    stored = map(json.loads, FILE.read_text("ascii").splitlines())
    return tuple(Puzzle(**one | {"theme": Theme(one["theme"])}) for one in stored)
