"""The rules of the game: pure, immutable, and unaware of the rest of the project."""

from .deal import Deal
from .games import DEFAULT_GAME, GAMES, Rules, rules_for
from .hand import Hand
from .line import Line
from .match import LEVELS, Match, Seat
from .moves import End, Lay, Lead, Move, Played, RuleError, Stuck
from .options import OPTIONS, Award, BlockWinner, Drawing, Leading, UnknownRuleError
from .outcome import Ending, Outcome
from .tiles import Tile, full_set, pips
from .view import View

__all__ = [
    "DEFAULT_GAME", "GAMES", "LEVELS", "OPTIONS", "Award", "BlockWinner", "Deal", "Drawing", "End", "Ending",
    "Hand", "Lay", "Lead", "Leading", "Line", "Match", "Move", "Outcome", "Played", "RuleError", "Rules",
    "Seat", "Stuck", "Tile", "UnknownRuleError", "View", "full_set", "pips", "rules_for",
]  # fmt: skip
