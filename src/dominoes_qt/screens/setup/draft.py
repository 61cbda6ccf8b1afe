"""The next match while it is being chosen. Whatever is changed, what remains can be played."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dominoes_qt.rules import GAMES, Rules, rules_for
from dominoes_qt.rules.game import TEAM_SEATS
from dominoes_qt.rules.options import Value

USUAL: Mapping[str, Sequence[int]] = {
    "target": (25, 50, 61, 75, 100, 101, 121, 150, 200, 250, 300, 400, 500, 1000),
    "capicua": (0, 5, 10, 20, 25, 30, 50, 100),
}
"""Where every value would be too many to step through. A record may give any other."""


class Draft(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]
    """Each seat's; empty for a person."""

    def offers(self, option: str) -> list[Value]:
        rules = self.rules
        if option in rules.idle_options or (option == "teams" and rules.seats != TEAM_SEATS):
            return [getattr(rules, option)]
        if option == "hand_size":
            return list(rules.hand_sizes(rules.seats, rules.set))
        return (
            sorted({*USUAL[option], getattr(rules, option)})
            if option in USUAL
            else list(rules.options[option])
        )

    def with_option(self, option: str, value: Value) -> "Draft":
        return self._replace(
            rules=_nearest(self.rules.seats, self.rules.game, self.rules.changes | {option: value})
        )

    def with_rules(self, rules: Rules) -> "Draft":
        """New seats go to people at a table of people, and otherwise to machines like the first."""
        newcomer = next(filter(None, self.levels), "")
        levels = (*self.levels, *[newcomer] * rules.seats)[: rules.seats]
        return Draft(rules, levels if "" in levels else ("", *levels[1:]))

    def with_seats(self, seats: int) -> "Draft":
        return self.with_rules(_nearest(seats, self.rules.game, self.rules.changes))

    def with_game(self, game: str) -> "Draft":
        seats, counts = self.rules.seats, GAMES[game].seat_counts
        return self.with_rules(rules_for(seats if seats in counts else counts[0], game))

    def with_level(self, seat: int, level: str) -> "Draft":
        levels = (*self.levels[:seat], level, *self.levels[seat + 1 :])
        return self._replace(levels=levels) if "" in levels else self


def _nearest(seats: int, game: str, wanted: Mapping[str, Value]) -> Rules:
    options = {name: value for name, value in wanted.items() if name != "teams" or seats == TEAM_SEATS}
    size = options.pop("hand_size", rules_for(seats, game).hand_size)
    sizes = GAMES[game].hand_sizes(seats, rules_for(seats, game, options | {"hand_size": 1}).set)
    rules = rules_for(seats, game, options | {"hand_size": size if size in sizes else sizes[-1]})
    return rules_for(seats, game, rules.changes)
