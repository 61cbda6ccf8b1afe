"""Players' names, and other text of theirs, made safe to set in a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count, dropwhile

MAX_NAME = 24
STEERING = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
"""Unicode's controls of the direction of text."""
UNSEEN = re.compile("[\u00ad\u115f\u1160\u180e\u200b\u2060-\u2064\u2800\u3164\ufeff\uffa0]")
"""These draw nothing. The joiners that Persian and emoji need are not among them."""
RIGHT_TO_LEFT = {"R", "AL", "AN"}


def clean_name(name: str) -> str:
    """The name on one line and at a capped length, less what no font can show or file can hold."""
    one_line = " ".join(UNSEEN.sub("", STEERING.sub("", name)).split())
    printable = (char for char in one_line if unicodedata.category(char) not in ("Cc", "Cs"))
    # An accent or a joiner at the start would take hold of the word before the name.
    whole = "".join(dropwhile(lambda char: unicodedata.category(char) in ("Cf", "Mn", "Me", "Zs"), printable))
    return whole[:MAX_NAME].strip()


def isolated(text: str) -> str:
    """Hebrew or Arabic would otherwise carry the numbers and the names round it into its own direction."""
    text = STEERING.sub("", text)
    return text if RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)) else f"\u2068{text}\u2069"


def told_apart(names: Sequence[str]) -> list[str]:
    """Those that look alike are numbered, by their seats as far as that leaves them all different."""
    looks, apart = list(map(_look, names)), list(names)
    for seat, name in enumerate(names):
        if looks.count(looks[seat]) > 1:
            numbered = (f"{name} {number}" for number in count(seat + 1))
            apart[seat] = next(one for one in numbered if _look(one) not in map(_look, apart))
    return apart


def _look(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return plain if plain.isascii() else "".join(char for char in plain if unicodedata.category(char) != "Cf")


def stock_name(seat: int, levels: Sequence[str | None], *, alone: bool = False) -> str:
    """`alone` is the one person at a table of machines."""
    if levels[seat]:
        return f"Machine {seat + 1}" if sum(map(bool, levels)) > 1 else "Machine"
    return "You" if alone else f"Player {seat + 1}"
