"""Sets of house rules that the player has named. They are kept among the settings."""

from contextlib import suppress

from dominoes_qt.records import clean_name
from dominoes_qt.rules import RuleError, Rules, rules_for

from .settings import Settings


class HouseRules:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def kept(self) -> dict[str, Rules]:
        """One that this version cannot play is left out here, but stays in the file."""
        found = {}
        for name, stored in self._settings["house_rules"].items():
            match stored:
                case {"seats": int(seats), "game": str(game), "rules": dict(options)} if name == clean_name(
                    name
                ):
                    with suppress(RuleError):
                        found[name] = rules_for(seats, game, options)
        return found

    def keep(self, name: str, rules: Rules) -> None:
        stored = {"seats": rules.seats, "game": rules.game, "rules": dict(rules.overrides)}
        self._settings["house_rules"] = {**self._settings["house_rules"], name: stored}

    def forget(self, name: str) -> None:
        self._settings["house_rules"] = {k: v for k, v in self._settings["house_rules"].items() if k != name}
