"""The games, and the rules of the match on the table, for QML to show."""

from PySide6.QtCore import Property, QObject, Signal

from dominoes_qt.records import isolated
from dominoes_qt.rules import DEFAULT_GAME, GAMES, Rules
from dominoes_qt.storage.house_rules import HouseRules
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.settings import Settings
from dominoes_qt.text.games import GameTexts
from dominoes_qt.text.options import OptionTexts


class Rulebook(QObject):
    changed = Signal()

    def __init__(self, saves: Saves, settings: Settings) -> None:
        super().__init__()
        self._house = HouseRules(settings)
        self._saves, self._games, self._options = saves, GameTexts(), OptionTexts()

    @property
    def _rules(self) -> Rules:
        return self._saves.match.rules

    def _every_game(self) -> list[dict[str, object]]:
        return [
            {
                "key": key,
                "name": text.name,
                "line": text.line,
                "page": [{**passage._asdict(), "pieces": list(passage.pieces)} for passage in text.page],
            }
            for key, text in zip(GAMES, map(self._games.of, GAMES), strict=True)
        ]

    def _is_plain(self) -> bool:
        return self._saves.practising or (self._rules.game == DEFAULT_GAME and not self._rules.house_rules)

    def _title(self) -> str:
        if self._saves.practising:
            return self.tr("Guided hand")
        kept = [name for name, rules in self._house.kept().items() if rules == self._rules]
        if kept and self._rules.house_rules:
            return isolated(kept[0])
        name = self._games.of(self._rules.game).name
        changed = self._rules.house_rules.keys() - {"target"}
        text = self.tr("{game}, house rules") if changed else self.tr("{game} to {target}")
        return text.format(game=name, target=self._rules.target)

    def _in_force(self) -> list[str]:
        rules, house = self._rules, self._rules.house_rules
        return [
            (self.tr("House rule: {rule}") if name in house else "{rule}").format(
                rule=self._options.meaning(name, getattr(rules, name))
            )
            for name in self._options.in_force(rules)
        ]

    games = Property(list, _every_game, notify=changed)
    game = Property(str, lambda self: self._rules.game, notify=changed)
    plain = Property(bool, _is_plain, notify=changed)
    title = Property(str, _title, notify=changed)
    inForce = Property(list, _in_force, notify=changed)
