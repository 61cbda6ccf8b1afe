"""What each game is called, its card on Home, and its page in Help."""

from typing import NamedTuple

from PySide6.QtCore import QObject


class Passage(NamedTuple):
    heading: str
    text: str
    pieces: tuple[str, ...] = ()
    """A picture, as TilePicture.qml takes it."""


class Card(NamedTuple):
    group: str
    seats: tuple[int, int]
    """The fewest and the most."""
    minutes: int
    """A match against `normal` machines, for a person who takes 4 s over a choice."""
    tiles: tuple[str, ...]


CARDS = {
    "draw": Card("classic", (2, 4), 8, ("6-3", "3-5", "?")),
    "block": Card("classic", (2, 4), 9, ("4-4", "4-0")),
    "all-fives": Card("counting", (2, 4), 4, ("4-1", "5-5", "3-2")),
    "partners": Card("pairs", (4, 4), 7, ("6-6", "?", "6-2", "?")),
    "cuban": Card("pairs", (4, 4), 5, ("8-7", "9-9", "9-4")),
}
"""Home shows these before the rules are loaded."""


class GameText(NamedTuple):
    name: str
    line: str
    page: list[Passage]


class GameTexts(QObject):
    def of(self, game: str) -> GameText:
        return {
            "draw": self._draw,
            "block": self._block,
            "all-fives": self._all_fives,
            "partners": self._partners,
            "cuban": self._cuban,
        }[game]()

    def group(self, group: str) -> str:
        names = {
            "classic": self.tr("Classic"),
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
            text = self.tr("{seats} · {minutes} min")
        return text.format(seats=seats.format(fewest=fewest, most=most), minutes=card.minutes)

    def _draw(self) -> GameText:
        rules = self.tr(
            "Match an end, and draw from the boneyard until you can. Go out, or hold the fewest pips in a "
            "block, to score what the others hold. How to play has it all, with pictures."
        )
        picture = (self.tr("needs a 2"), "2-6", "6|6", "6-4", "4-5", self.tr("needs a 5"))
        line = self.tr("Match the ends, and draw when nothing fits.")
        return GameText(self.tr("Draw"), line, [Passage(self.tr("The classic"), rules, picture)])

    def _block(self) -> GameText:
        passing = self.tr(
            "It is played as Draw is, but the tiles not dealt stay out of play. When nothing fits, you pass."
        )
        advice = self.tr(
            "Many hands end blocked, and the lightest hand scores the others. Shed heavy tiles, and leave "
            "open the numbers that a rival has passed on."
        )
        return GameText(
            self.tr("Block"),
            self.tr("No drawing: when nothing fits, you pass."),
            [
                Passage(
                    self.tr("No drawing"),
                    passing,
                    ("3-6", "6-5", self.tr("no 3 or 5, so pass:"), "4|1", "2|0"),
                ),
                Passage(self.tr("Expect a block"), advice),
            ],
        )

    def _all_fives(self) -> GameText:
        count = self.tr(
            "After each tile the open ends are added up. If they make 5, 10, 15 or any other multiple of "
            "five, you score that at once."
        )
        doubles = self.tr(
            "A double at the tip of an arm counts both its halves, and so does a lone first tile."
        )
        spinner = self.tr(
            "The first double is the spinner. Once both its long sides are covered, it stops counting and "
            "opens two more ends, U above and D below. They count only when they have a tile."
        )
        ending = self.tr(
            "Draw until a tile fits. Going out, or being lightest in a block, scores the others’ pips "
            "rounded to the nearest five, and you lead the next hand with any tile. The first to 150 wins "
            "at once, even in mid-hand."
        )
        return GameText(
            self.tr("All Fives"),
            self.tr("Score whenever the ends add up to a multiple of five."),
            [
                Passage(self.tr("Count the ends"), count, ("1-6", "6-4", self.tr("1 + 4 scores 5"))),
                Passage(self.tr("Doubles"), doubles, ("6|6", "6-3", self.tr("12 + 3 scores 15"))),
                Passage(self.tr("The spinner"), spinner),
                Passage(self.tr("The end of a hand"), ending),
            ],
        )

    def _partners(self) -> GameText:
        dealt = self.tr(
            "All 28 tiles are dealt, so when nothing fits you pass. The highest double opens the first hand. "
            "After that the lead goes round, and any tile may open."
        )
        scoring = self.tr(
            "When either partner goes out, the side scores the pips of both rivals. In a block, the side "
            "with fewer pips between them does."
        )
        return GameText(
            self.tr("Partners"),
            self.tr("Two against two, with every tile dealt."),
            [self._sides(), Passage(self.tr("Seven each"), dealt), Passage(self.tr("Scoring"), scoring)],
        )

    def _cuban(self) -> GameText:
        dealt = self.tr(
            "The set runs to double nine: 55 tiles. Each player gets ten, and 15 stay out of play, so when "
            "nothing fits you pass. The highest double opens the first hand; after that the last hand’s "
            "winner opens, with any tile."
        )
        scoring = self.tr(
            "When either partner goes out, the side scores the pips of both rivals. A block goes to the side "
            "of whoever has the lightest single hand."
        )
        return GameText(
            self.tr("Cuban"),
            self.tr("Two against two with a double-nine set."),
            [
                self._sides(),
                Passage(self.tr("Ten each"), dealt, ("7-9", "9|9", "9-8", "8-2")),
                Passage(self.tr("Scoring"), scoring),
            ],
        )

    def _sides(self) -> Passage:
        text = self.tr(
            "Partners sit opposite and share a score, but never see each other’s tiles. Keep open the "
            "numbers that your partner puts out, and cover those that they pass on."
        )
        return Passage(
            self.tr("Two sides"), text, ("2-6", "6|6", self.tr("your partner led sixes, so leave them open"))
        )
