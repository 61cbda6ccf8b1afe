"""What can be known of the other hands, in words."""

from PySide6.QtCore import QObject

from dominoes_qt.coach import Notes, notes
from dominoes_qt.session.moment import Moment

from .names import Names
from .words import Words


class NoteTexts(QObject):
    def written(self, found: Notes, lines: int, letters: int) -> str:
        """As much as there is room for. What is only likely is left out first."""
        lacks, likely = found
        while True:
            parts = [
                text.format(numbers=",\N{NO-BREAK SPACE}".join(map(str, numbers)))
                for text, numbers in ((self.tr("no {numbers}"), lacks), (self.tr("likely {numbers}"), likely))
                if numbers
            ]
            text = ("\n" if lines > 1 else " · ").join(parts)
            if len(lacks + likely) < 2 or max(map(len, text.splitlines())) <= letters:
                return text
            lacks, likely = (lacks, likely[:-1]) if likely else (lacks[:-1], likely)

    def spoken(self, moment: Moment) -> dict[int, str]:
        """For each seat of which something is known."""
        names, number, said = Names(), Words().number, {}
        for seat, (lacks, likely) in notes(moment.view).items():
            # "No one" would be heard as nobody.
            lacking = self.tr("no tile showing {numbers}")
            parts = [lacking.format(numbers=names.either(map(number, lacks)))] if lacks else []
            parts += (
                [self.tr("likely {numbers}").format(numbers=names.both(map(number, likely)))]
                if likely
                else []
            )
            if parts:
                said[seat] = f"{names.of(moment.view, seat)}: {'; '.join(parts)}."
        return said
