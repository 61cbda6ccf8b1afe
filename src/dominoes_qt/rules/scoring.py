"""What a game turns into points, beyond the pips that are left when a hand ends."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Scoring:
    """A pip is a point, and a lay scores nothing."""

    counts_ends: ClassVar[bool] = False

    def for_count(self, count: int) -> int:
        """The points for a lay after which the open ends add up to `count`."""
        return 0

    def for_pips(self, pips: int) -> int:
        return pips


@dataclass(frozen=True)
class Multiples(Scoring):
    """A count that is a multiple scores at once, and pips are rounded to the nearest one."""

    of: int
    counts_ends: ClassVar[bool] = True

    def for_count(self, count: int) -> int:
        return 0 if count % self.of else count

    def for_pips(self, pips: int) -> int:
        return (pips + self.of // 2) // self.of * self.of
