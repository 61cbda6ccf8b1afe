"""The run of days on which the hand of Draw was played."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import count, takewhile

DAY = timedelta(days=1)


def keeps_the_streak(day: date, begun: date) -> bool:
    """A day's grace, since a flight can skip a date."""
    return begun <= day + DAY


def streak(kept: Callable[[date], bool], today: date) -> int:
    """Today need not be played yet. Days that lie ahead count too, as they do after a clock is set back."""

    def run(first: date, step: timedelta) -> int:
        return sum(1 for _ in takewhile(kept, (first + days * step for days in count())))

    return run(today - DAY, -DAY) + run(today, DAY)
