"""The few things a player can ask for. Screens see these, never keys."""

from enum import StrEnum


class Action(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    NEXT = "next"
    PREVIOUS = "previous"
    CONFIRM = "confirm"
    BACK = "back"
    DRAW = "draw"
    NEXT_TAB = "nextTab"
    PAUSE = "pause"
    HELP = "help"
    FULLSCREEN = "fullscreen"
    OTHER = "other"
    """A key with no meaning of its own, which still counts as "any key"."""


MOVEMENT = frozenset({Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS})
"""The only actions that repeat while held."""
