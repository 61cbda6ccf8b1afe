"""The options that one game differs from another by, and the values that each may take."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from .moves import RuleError

Value = int | bool | str


class UnknownRuleError(RuleError):
    """A game, an option or a value that a later version might play."""


class Leading(StrEnum):
    HIGHEST_DOUBLE = "highest-double"
    WINNER = "winner"
    ROTATE = "rotate"


class Drawing(StrEnum):
    UNTIL_FIT = "until-fit"
    ONE = "one"
    NONE = "none"


class Award(StrEnum):
    OTHERS = "others"
    OTHERS_MINUS_OWN = "others-minus-own"
    ALL = "all"


class BlockWinner(StrEnum):
    SIDE = "side"
    PLAYER = "player"


OPTIONS: Mapping[str, Sequence[Value]] = {
    "target": range(1, 1001),
    "set": (6, 9),
    "hand_size": range(1, 28),
    "lead": tuple(Leading),
    "drawing": tuple(Drawing),
    "reserve": range(3),
    "award": tuple(Award),
    "teams": (False, True),
    "block_winner": tuple(BlockWinner),
    "capicua": range(101),
    "spinner": (False, True),
}


def checked(name: str, value: object, allowed: Sequence[Value]) -> Value:
    # In Python true is 1 and 6.0 is 6, but in a record they are mistakes.
    for option in allowed:
        if option == value and (type(option) is type(value) or isinstance(value, str)):
            return option
    if isinstance(allowed, range):
        raise RuleError(f"option {name} must be a whole number from {allowed[0]} to {allowed[-1]}")
    *others, last = (str(option).lower() for option in allowed)
    raise UnknownRuleError(f"option {name} must be {', '.join(others)} or {last}")
