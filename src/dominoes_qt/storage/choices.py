"""The values that flags and stored settings share."""

MACHINE_TAB = "machine"
TABS = (MACHINE_TAB, "2", "3", "4")

LANGUAGES = ("en", "es", "pt_BR")
PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}
"""How long everything takes, against the normal pace."""

EMBLEMS = ("star", "heart", "moon", "sun", "leaf", "bolt", "anchor", "flower")
SHORT_MATCH = 4
"""Hands, and seats too, that a game round an engine is first offered with."""
