"""Totals against the machine, and between names. Summaries come oldest first."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations

from .summary import Summary, beats

RECENT = 20


@dataclass(slots=True)
class Standing:
    """One person's results in one game against one level, at one size of table."""

    game: str
    level: str
    seats: int
    matches: int = 0
    matches_won: int = 0
    hands: int = 0
    hands_won: int = 0
    points: int = 0
    best: int | None = None
    streak: int = 0
    longest_streak: int = 0
    margins: list[int] = field(default_factory=list)
    """Of the most recent matches."""

    def count(self, summary: Summary, seat: int) -> None:
        won = summary.won(seat)
        self.matches += 1
        self.matches_won += won
        self.hands += summary.hands
        self.hands_won += summary.hands_won[seat]
        self.points += summary.scores[seat]
        if summary.sets_a_best and beats(self.game, summary.scores[seat], self.best):
            self.best = summary.scores[seat]
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        self.margins = [*self.margins[1 - RECENT :], summary.margin(seat)]


@dataclass(slots=True)
class Rivalry:
    """Two names, over the matches that they played against each other."""

    names: tuple[str, str]
    matches: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    points: list[int] = field(default_factory=lambda: [0, 0])


def standings(summaries: Iterable[Summary]) -> list[Standing]:
    found: dict[tuple[str, str, int], Standing] = {}
    for summary in summaries:
        if len(summary.people) == 1:
            key = (summary.game, summary.level, len(summary.names))
            found.setdefault(key, Standing(*key)).count(summary, summary.people[0])
    return list(found.values())


def rivalries(summaries: Iterable[Summary]) -> list[Rivalry]:
    """The most played first. A name is the same in any letter case and in any seat."""
    found: dict[tuple[str, ...], Rivalry] = {}
    for summary in summaries:
        seat_of = {summary.names[seat].casefold(): seat for seat in summary.people}
        for pair in combinations(sorted(seat_of), 2):
            one, other = (seat_of[name] for name in pair)
            if other not in summary.rivals(one):
                continue
            rivalry = found.setdefault(pair, Rivalry((summary.names[one], summary.names[other])))
            rivalry.matches += 1
            for side, seat in enumerate((one, other)):
                rivalry.wins[side] += summary.won(seat)
                rivalry.points[side] += summary.scores[seat]
    return sorted(found.values(), key=lambda rivalry: -rivalry.matches)
