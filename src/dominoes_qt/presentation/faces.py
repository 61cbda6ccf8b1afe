"""What each seat's portrait shows."""

from collections.abc import Sequence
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


def faces(seats: Sequence[Seat]) -> list[Face]:
    characters = cast([seat.name for seat in seats], [seat.machine for seat in seats])
    names = [STEERING.sub("", name) for name in Names().seated(seats)]
    people = [name for name, seat in zip(names, seats, strict=True) if not seat.machine]
    return [
        Face(character or seat.emblem * (seat.emblem in EMBLEMS), "" if character else _initial(name, people))
        for seat, character, name in zip(seats, characters, names, strict=True)
    ]


def _initial(name: str, people: list[str]) -> str:
    if len(people) == 1:
        return ""
    if (number := name[-2:].strip()).isdigit():
        # One digit alone would pass for the number at an end.
        return number if len(number) > 1 or number == name else name[0] + number
    return name[: 1 + (sum(other[0] == name[0] for other in people) > 1)]
