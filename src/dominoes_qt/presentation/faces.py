"""What each seat's portrait shows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dominoes_qt.records.names import STEERING
from dominoes_qt.rules import Seat
from dominoes_qt.session.characters import cast
from dominoes_qt.storage.choices import EMBLEMS
from dominoes_qt.text.names import Names


class Face(NamedTuple):
    who: str
    """An animal or an emblem."""
    initial: str
    """For a person with no emblem: enough of the name to tell it from the other people's, if any."""


def faces(seats: Sequence[Seat]) -> tuple[Face, ...]:
    # Not by the seats themselves, which are equal if they differ only in their emblems.
    names, levels, emblems = zip(*((seat.name, seat.machine, seat.emblem) for seat in seats), strict=True)
    return _faces(names, levels, emblems, tuple(Names().at_table(names, levels)))


@lru_cache(maxsize=16)
def _faces(
    stored: tuple[str, ...], levels: tuple[str | None, ...], emblems: tuple[str, ...], called: tuple[str, ...]
) -> tuple[Face, ...]:
    characters, names = cast(stored, levels), [STEERING.sub("", name) for name in called]
    people = [name for name, level in zip(names, levels, strict=True) if not level]
    return tuple(
        Face(character or emblem * (emblem in EMBLEMS), "" if character else _initial(name, people))
        for emblem, character, name in zip(emblems, characters, names, strict=True)
    )


def _initial(name: str, people: list[str]) -> str:
    if len(people) == 1:
        return ""
    if (number := name[-2:].strip()).isdigit():
        # One digit alone would pass for the number at an end.
        return number if len(number) > 1 or number == name else name[0] + number
    return name[: 1 + (sum(other[0] == name[0] for other in people) > 1)]
