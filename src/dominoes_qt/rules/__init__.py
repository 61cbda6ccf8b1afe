"""The rules of the game: pure, immutable, and unaware of the rest of the project."""

from .deal import Deal
from .games import Rules, UnknownRuleError, rules_for
from .hand import Hand
from .line import Line
from .match import Match, Seat
from .moves import End, Lay, Lead, Move, Played, RuleError, Stuck
from .scoring import Ending, Outcome
from .tiles import Tile, pips
from .view import View

__all__ = [
    "Deal", "End", "Ending", "Hand", "Lay", "Lead", "Line", "Match", "Move", "Outcome", "Played",
    "RuleError", "Rules", "Seat", "Stuck", "Tile", "UnknownRuleError", "View", "pips", "rules_for",
]  # fmt: skip
