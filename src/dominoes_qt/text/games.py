"""What each game is called, and its card on Home."""

from typing import NamedTuple

from PySide6.QtCore import QT_TRANSLATE_NOOP, QObject

MACHINE_MOVE, PERSON_MOVE = 1.1, 3.2
"""In seconds, at the normal pace."""


class Card(NamedTuple):
    group: str
    seats: tuple[int, int]
    """The fewest and the most."""
    minutes: int
    """Its first set-up, played by `normal` machines, with one of them taking 4 s over each choice."""
    in_pairs: bool = False
    """It seats no number between those."""

    def minutes_for(self, hands: int, people: float, usual: int) -> int:
        """Round an engine, with that share of people. It is first set up with `usual` hands and seats."""
        first, now = (MACHINE_MOVE + (PERSON_MOVE - MACHINE_MOVE) * x for x in (1 / usual, people))
        return round(self.minutes * hands / usual * now / first)


CARDS = {
    "draw": Card("classic", (2, 4), 8),
    "block": Card("classic", (2, 4), 8),
    "matador": Card("classic", (2, 4), 4),
    "mexican-train": Card("family", (2, 8), 9),
    "chicken-foot": Card("family", (2, 8), 6),
    "all-fives": Card("counting", (2, 4), 3),
    "all-threes": Card("counting", (2, 4), 2),
    "fives-and-threes": Card("counting", (2, 4), 3),
    "bergen": Card("counting", (2, 4), 3),
    "five-up": Card("counting", (2, 4), 6),
    "partners": Card("pairs", (4, 4), 8),
    "cuban": Card("pairs", (4, 4), 5),
    "dominican": Card("pairs", (4, 4), 7),
    "puerto-rican": Card("pairs", (4, 4), 10),
    "jamaican": Card("pairs", (4, 4), 27),
    "brazilian": Card("pairs", (4, 4), 4),
    "kozel": Card("pairs", (2, 4), 9, in_pairs=True),
    "texas-42": Card("pairs", (4, 4), 10),
}
"""Home shows these before the rules are loaded."""


TEXTS = {
    "draw": (
        QT_TRANSLATE_NOOP("GameTexts", "Draw"),
        QT_TRANSLATE_NOOP("GameTexts", "Match the ends, and draw when nothing fits."),
    ),
    "block": (
        QT_TRANSLATE_NOOP("GameTexts", "Block"),
        QT_TRANSLATE_NOOP("GameTexts", "No drawing: when nothing fits, you pass."),
    ),
    "matador": (
        QT_TRANSLATE_NOOP("GameTexts", "Matador"),
        QT_TRANSLATE_NOOP("GameTexts", "Halves that touch must add up to seven."),
    ),
    "mexican-train": (
        QT_TRANSLATE_NOOP("GameTexts", "Mexican Train"),
        QT_TRANSLATE_NOOP("GameTexts", "Build your own train, and empty your hand first."),
    ),
    "chicken-foot": (
        QT_TRANSLATE_NOOP("GameTexts", "Chicken Foot"),
        QT_TRANSLATE_NOOP("GameTexts", "Every double grows three toes."),
    ),
    "all-fives": (
        QT_TRANSLATE_NOOP("GameTexts", "All Fives"),
        QT_TRANSLATE_NOOP("GameTexts", "Score whenever the ends add up to a multiple of five."),
    ),
    "all-threes": (
        QT_TRANSLATE_NOOP("GameTexts", "All Threes"),
        QT_TRANSLATE_NOOP("GameTexts", "Score whenever the ends add up to a multiple of three."),
    ),
    "fives-and-threes": (
        QT_TRANSLATE_NOOP("GameTexts", "Fives and Threes"),
        QT_TRANSLATE_NOOP("GameTexts", "The pub game: count both, and land on 61 exactly."),
    ),
    "bergen": (
        QT_TRANSLATE_NOOP("GameTexts", "Bergen"),
        QT_TRANSLATE_NOOP("GameTexts", "Score by making both ends alike."),
    ),
    "five-up": (
        QT_TRANSLATE_NOOP("GameTexts", "Five-Up"),
        QT_TRANSLATE_NOOP("GameTexts", "Every double spins, and fives are pegged."),
    ),
    "kozel": (
        QT_TRANSLATE_NOOP("GameTexts", "Kozel"),
        QT_TRANSLATE_NOOP("GameTexts", "The Russian goat: reach 101, and you lose."),
    ),
    "texas-42": (
        QT_TRANSLATE_NOOP("GameTexts", "Texas 42"),
        QT_TRANSLATE_NOOP("GameTexts", "Bid, name trump and take tricks, for marks."),
    ),
    "partners": (
        QT_TRANSLATE_NOOP("GameTexts", "Partners"),
        QT_TRANSLATE_NOOP("GameTexts", "Two against two, with every tile dealt."),
    ),
    "cuban": (
        QT_TRANSLATE_NOOP("GameTexts", "Cuban"),
        QT_TRANSLATE_NOOP("GameTexts", "Two against two with a double-nine set."),
    ),
    "dominican": (
        QT_TRANSLATE_NOOP("GameTexts", "Dominican"),
        QT_TRANSLATE_NOOP("GameTexts", "To 200, with a bonus for making the others pass."),
    ),
    "puerto-rican": (
        QT_TRANSLATE_NOOP("GameTexts", "Puerto Rican"),
        QT_TRANSLATE_NOOP("GameTexts", "To 500, with big bonuses for how you go out."),
    ),
    "jamaican": (
        QT_TRANSLATE_NOOP("GameTexts", "Jamaican"),
        QT_TRANSLATE_NOOP("GameTexts", "Six love: win six hands while they win none."),
    ),
    "brazilian": (
        QT_TRANSLATE_NOOP("GameTexts", "Brazilian"),
        QT_TRANSLATE_NOOP("GameTexts", "To six. The right last tile scores up to four."),
    ),
}


class GameText(NamedTuple):
    name: str
    line: str


class GameTexts(QObject):
    def of(self, game: str) -> GameText:
        return GameText(*(self.tr(str(text)) for text in TEXTS[game]))

    def group(self, group: str) -> str:
        names = {
            "classic": self.tr("Classic"),
            "family": self.tr("For up to eight"),
            "counting": self.tr("Counting"),
            "pairs": self.tr("Two against two"),
        }
        return names[group]

    def particulars(self, card: Card, *, spoken: bool = False) -> str:
        fewest, most = card.seats
        if spoken:
            seats = self.tr("{fewest} to {most} players") if fewest < most else self.tr("{most} players")
            text = self.tr("{seats}, about {minutes} minutes")
        else:
            seats = self.tr("{fewest}–{most} players") if fewest < most else self.tr("{most} players")
            text = self.tr("{seats} · {minutes} min").replace("{minutes} ", "{minutes}\N{NO-BREAK SPACE}")
        seats = self.tr("{fewest} or {most} players") if card.in_pairs else seats
        return text.format(seats=seats.format(fewest=fewest, most=most), minutes=card.minutes)
