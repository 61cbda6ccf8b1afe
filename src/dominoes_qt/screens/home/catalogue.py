"""The games' cards. They need none of the rules, so Home has them in its first frame."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.presentation.rows import Rows, model, row
from dominoes_qt.text.games import CARDS, GameTexts


@row
class CardRow(NamedTuple):
    game: str
    name: str
    line: str
    particulars: str
    spoken: str
    group: int
    heading: str
    opens_group: bool
    tiles: list[str]


@qml_singleton
class Catalogue(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._cards, self._texts = Rows[CardRow](self), GameTexts()

    cards = model("_cards")

    def translate(self) -> None:
        texts, groups, rows = self._texts, list[str](), []
        for game, card in CARDS.items():
            group, (name, line) = texts.group(card.group), texts.of(game)
            groups += [group] * (opens := group not in groups)
            spoken = f"{group}. {line} {texts.particulars(card, spoken=True)}."
            rows.append(
                CardRow(
                    game,
                    name,
                    line,
                    texts.particulars(card),
                    spoken,
                    len(groups) - 1,
                    group,
                    opens,
                    list(card.tiles),
                )
            )
        self._cards.replace(rows)
