"""A game is data: a set of options and a way of scoring."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .moves import RuleError
from .scoring import Scoring, others_pips
from .tiles import Tile, full_set

SEAT_COUNTS = range(2, 5)
MAX_TARGET = 1000

GAMES: Mapping[str, Scoring] = {"draw": others_pips}

# A record may spell these options out, but the engine plays only this value of each.
FIXED_OPTIONS: Mapping[str, object] = {
    "set": 6,
    "lead": "highest-double",
    "drawing": "until-fit",
    "reserve": 0,
    "award": "others",
    "teams": False,
    "block_winner": "side",
    "capicua": 0,
    "spinner": False,
}


class UnknownRuleError(RuleError):
    """A game or an option that this version does not play."""


@dataclass(frozen=True, slots=True)
class Rules:
    game: str
    seats: int
    hand_size: int
    target: int
    scoring: Scoring
    top: int = 6
    overrides: Mapping[str, object] = field(default_factory=dict, compare=False)
    """The options as a record gave them, so that they can be written back."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return full_set(self.top)

    @property
    def sides(self) -> int:
        return self.seats

    @property
    def is_standard(self) -> bool:
        return self == rules_for(self.seats, self.game)


def rules_for(seats: int, game: str = "draw", overrides: Mapping[str, object] | None = None) -> Rules:
    options = dict(overrides or {})
    if game not in GAMES:
        raise UnknownRuleError(f"this version does not play {game[:40]!r}, only {', '.join(GAMES)}")
    if seats not in SEAT_COUNTS:
        raise RuleError(f"a match has 2 to 4 seats, not {seats}")
    hand_size = _take_number(options, "hand_size", 7 if seats == 2 else 5, len(full_set(6)) // seats)
    target = _take_number(options, "target", 100, MAX_TARGET)
    for name, value in options.items():
        if name not in FIXED_OPTIONS:
            raise UnknownRuleError(f"there is no option {name[:40]!r}")
        fixed = FIXED_OPTIONS[name]
        if type(value) is not type(fixed) or value != fixed:
            raise UnknownRuleError(f"this version plays option {name} only as {str(fixed).lower()}")
    return Rules(game, seats, hand_size, target, GAMES[game], overrides=dict(overrides or {}))


def _take_number(options: dict[str, object], name: str, default: int, most: int) -> int:
    value = options.pop(name, default)
    if type(value) is not int or not 1 <= value <= most:
        raise RuleError(f"option {name} must be a whole number from 1 to {most}")
    return value
