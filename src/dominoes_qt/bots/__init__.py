"""Machine players: one seat's view in, a move out."""

from .players import DEFAULT_LEVEL, PLAYERS, QUICK, choices, choose, count_nets, prepare

__all__ = ["DEFAULT_LEVEL", "PLAYERS", "QUICK", "choices", "choose", "count_nets", "prepare"]
