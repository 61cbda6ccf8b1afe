"""All that statistics need of one finished match."""

from typing import NamedTuple

from dominoes_qt.rules import LEVELS, Match


class Summary(NamedTuple):
    id: str
    finished: float
    """Seconds since the epoch."""
    game: str
    standard: bool
    """Played by the game's own rules."""
    names: list[str]
    levels: list[str]
    """Each seat's level; empty for a person."""
    scores: list[int]
    hands_won: list[int]
    hands: int
    assisted: bool = False

    @staticmethod
    def of(match: Match, match_id: str = "", finished: float = 0.0) -> "Summary":
        winners = [hand.outcome.winner for hand in match.hands if hand.outcome]
        return Summary(
            match_id,
            finished,
            match.rules.game,
            match.rules.is_standard,
            [seat.name for seat in match.seats],
            [seat.machine or "" for seat in match.seats],
            list(match.scores),
            [winners.count(seat) for seat in range(len(match.seats))],
            len(winners),
            match.assisted,
        )

    @property
    def winner(self) -> int:
        return self.scores.index(max(self.scores))

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if not level]

    @property
    def level(self) -> str:
        """Of the strongest machine; empty if there is none."""
        return max(self.levels, key=lambda level: LEVELS.index(level) if level in LEVELS else -1)

    @property
    def sets_a_best(self) -> bool:
        return self.standard and not self.assisted and len(self.names) == 2 and len(self.people) == 1

    def margin(self, seat: int) -> int:
        """How far ahead of the best other seat, or behind it."""
        return self.scores[seat] - max(score for other, score in enumerate(self.scores) if other != seat)
