"""What a pad's buttons do, and what each maker prints on them."""

from .actions import Action

# SDL names a Nintendo pad's face buttons by their labels, so "a" is the one marked A on every pad.
BUTTONS = {
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "up": Action.UP,
    "down": Action.DOWN,
    "a": Action.CONFIRM,
    "b": Action.SECONDARY,
    "y": Action.ASK,
    "start": Action.PAUSE,
    "back": Action.HELP,
    "leftshoulder": Action.PREVIOUS_TAB,
    "rightshoulder": Action.NEXT_TAB,
}

_LABELLED = (Action.CONFIRM, Action.SECONDARY, Action.ASK, Action.PAUSE, Action.HELP, Action.NEXT_TAB)
_PRINTED = {
    "xbox": ("A", "B", "Y", "Menu", "View", "LB RB"),
    "playstation": ("✕", "○", "△", "Options", "Share", "L1 R1"),
    "nintendo": ("A", "B", "Y", "+", "−", "L R"),
}


def button_names(family: str) -> dict[str, str]:
    printed = {action.value: name for action, name in zip(_LABELLED, _PRINTED[family], strict=True)}
    second = printed[Action.SECONDARY]
    return printed | {"left": "◀", "right": "▶", "up": "▲", "down": "▼", "back": second, "draw": second}
