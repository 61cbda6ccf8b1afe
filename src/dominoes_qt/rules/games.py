"""A game is data: a set of options and a way of scoring."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .options import OPTIONS, Award, BlockWinner, Drawing, Leading, UnknownRuleError, Value, checked
from .scoring import Multiples, Scoring
from .tiles import Tile, full_set

SEAT_COUNTS = (2, 3, 4)
TEAM_SEATS = 4


class Game(NamedTuple):
    options: Mapping[str, Value]
    """Where it differs from the defaults in `Rules`."""
    scoring: Scoring = Scoring()

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return (TEAM_SEATS,) if self.options.get("teams") else SEAT_COUNTS


DEFAULT_GAME = "draw"
GAMES = {
    "draw": Game({}),
    "block": Game({"drawing": "none"}),
    "all-fives": Game({"target": 150, "lead": "winner", "spinner": True}, Multiples(5)),
    "partners": Game({"teams": True, "hand_size": 7, "drawing": "none", "lead": "rotate"}),
    "cuban": Game(
        {
            "teams": True,
            "set": 9,
            "hand_size": 10,
            "drawing": "none",
            "lead": "winner",
            "block_winner": "player",
        }
    ),
}


@dataclass(frozen=True, slots=True)
class Rules:
    game: str
    seats: int
    scoring: Scoring
    hand_size: int
    set: int = 6
    target: int = 100
    lead: Leading = Leading.HIGHEST_DOUBLE
    drawing: Drawing = Drawing.UNTIL_FIT
    reserve: int = 0
    award: Award = Award.OTHERS
    teams: bool = False
    block_winner: BlockWinner = BlockWinner.SIDE
    capicua: int = 0
    spinner: bool = False
    overrides: Mapping[str, object] = field(default_factory=dict, compare=False)
    """The options as a record gave them, so that they can be written back."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return full_set(self.set)

    @property
    def undealt(self) -> int:
        return len(self.tiles) - self.seats * self.hand_size

    def stock(self, boneyard: int) -> int:
        """How many of so many tiles in the boneyard can be drawn."""
        return 0 if self.drawing is Drawing.NONE or boneyard <= self.reserve else boneyard - self.reserve

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.seats

    def side(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    @property
    def idle_options(self) -> tuple[str, ...]:
        """Those that the others leave with no effect."""
        idle = {
            "drawing": not self.undealt,
            "reserve": not self.undealt or self.drawing is Drawing.NONE,
            "block_winner": not self.teams,
        }
        return tuple(name for name in idle if idle[name])

    @property
    def house_rules(self) -> dict[str, Value]:
        """The options that make this match differ from its game."""
        usual = rules_for(self.seats, self.game)
        changed = (name for name in OPTIONS if getattr(self, name) != getattr(usual, name))
        return {name: getattr(self, name) for name in changed if name not in self.idle_options}


def rules_for(seats: int, game: str = DEFAULT_GAME, overrides: Mapping[str, object] | None = None) -> Rules:
    if game not in GAMES:
        raise UnknownRuleError(f"this version does not play {game[:40]!r}, only {', '.join(GAMES)}")
    if seats not in SEAT_COUNTS:
        raise UnknownRuleError(f"a match has 2 to 4 seats, not {seats}")
    if seats not in GAMES[game].seat_counts:
        raise UnknownRuleError(f"{game} needs four seats, not {seats}")
    given = {"hand_size": 7 if seats == 2 else 5, **GAMES[game].options, **(overrides or {})}
    if unknown := [name for name in given if name not in OPTIONS]:
        raise UnknownRuleError(f"there is no option {unknown[0][:40]!r}")
    size = given.pop("hand_size")
    options: dict[str, Any] = {name: checked(name, value, OPTIONS[name]) for name, value in given.items()}
    options["hand_size"] = checked("hand_size", size, hand_sizes(seats, options.get("set", 6)))
    if options.get("teams") and seats != TEAM_SEATS:
        raise UnknownRuleError(f"option teams needs four seats, not {seats}")
    return Rules(game, seats, GAMES[game].scoring, **options, overrides=dict(overrides or {}))


def hand_sizes(seats: int, highest_double: int) -> range:
    return range(1, len(full_set(highest_double)) // seats + 1)
