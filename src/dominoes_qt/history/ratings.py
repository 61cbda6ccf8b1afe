"""A person's rating in each game, on Elo's scale, where the levels stand still."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .summary import Summary

LEVEL_RATINGS = {"easy": 720, "casual": 870, "normal": 1000, "strong": 1130, "hard": 1260, "expert": 1360}
"""From their results against each other, which docs/opponents.md gives."""
FIRST_RATING = LEVEL_RATINGS["normal"]
FIRST_STEP, LEAST_STEP = 200, 32
"""The most that a match can move a rating. It shrinks as matches are played."""


@dataclass(slots=True)
class Career:
    """One person's rated matches in one game."""

    ratings: list[float] = field(default_factory=lambda: [FIRST_RATING])
    """At first, and after each."""
    accuracies: list[int] = field(default_factory=list)
    """Of those that the coach has judged."""
    results: dict[str, list[bool]] = field(default_factory=dict)
    """By the strongest rival's level."""

    @property
    def matches(self) -> int:
        return len(self.ratings) - 1

    @property
    def rating(self) -> int:
        return round(self.ratings[-1])

    def count(self, summary: Summary) -> None:
        seat, rating = summary.people[0], self.ratings[-1]
        step, won = max(LEAST_STEP, 2 * FIRST_STEP / (self.matches + 2)), summary.won(seat)
        self.ratings.append(rating + step * (won - chance(summary, rating)))
        self.accuracies += (accuracy for accuracy in summary.accuracy[seat : seat + 1] if accuracy >= 0)
        self.results.setdefault(summary.level, []).append(won)

    def even_level(self, partner: str = "") -> str:
        """Of the rivals that would be an even contest, for the person alone or with that machine."""
        strength = (self.rating + LEVEL_RATINGS.get(partner, self.rating)) / 2
        return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - strength))


def chance(summary: Summary, rating: float) -> float:
    """Of a win at that table, for a person so rated. Partners are as strong as their mean."""
    seated = [LEVEL_RATINGS.get(level, rating) for level in summary.levels]
    odds = [10 ** (sum(seated[seat] for seat in side) / len(side) / 400) for side in summary.sides]
    return odds[summary.people[0] % len(odds)] / sum(odds)


def careers(summaries: Iterable[Summary]) -> dict[str, Career]:
    """By game, from one person's matches, oldest first."""
    found: dict[str, Career] = {}
    for summary in summaries:
        if summary.is_rated:
            found.setdefault(summary.game, Career()).count(summary)
    return found
