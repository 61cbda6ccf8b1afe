"""The games round an engine in words: where a seat may lay, and which rule stands in its way."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import Tile, View
from dominoes_qt.rules.games.engines import ChickenFoot, MexicanTrain, RoundAnEngine, train_of

from .names import Names
from .words import Words, capital


class EngineTexts(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names, self._words = Names(), Words()

    def owed(self, view: View) -> str:
        """Of a double that holds up the seat on turn; empty if none does."""
        rules, line = view.rules, view.line
        if not (line and isinstance(rules, RoundAnEngine) and (end := rules.owed(line))):
            return ""
        if view.turn is None or end not in view.places(view.turn):
            return ""
        if isinstance(rules, ChickenFoot):
            text = self.tr("The double {number} needs %n more tile(s) first.", "", rules.room(line, end))
        else:
            text = self.tr("The double {number} on {train} must be covered first.")
        return text.format(number=line.ends[end], train=self._names.place(view, end))

    def places(self, view: View, seat: int) -> str:
        """Only those that are open to that seat, so that nobody has to hear every train."""
        if view.line is None or (owed := self.owed(view)):
            return owed if view.line else ""
        shown = {end: self._words.number(view.line.ends[end]) for end in view.places(seat)}
        if not shown:
            return self.tr("No place is open.")
        if not view.rules.has_trains:
            return self.tr("The ends show {numbers}.").format(
                numbers=self._names.both(dict.fromkeys(shown.values()))
            )
        each = (f"{self._names.place(view, end)}, {number}" for end, number in shown.items())
        return self.tr("Open: {places}.").format(places="; ".join(each))

    def refusal(self, view: View, tile: Tile, written: str, end: str | None) -> str:
        """`written` is that tile's name, and `end` is where it was let go, if anywhere."""
        rules, line, seat = view.rules, view.line, view.turn or 0
        assert line is not None
        if owed := self.owed(view):
            return owed
        matching = [
            one for one in ([end] if end in line.ends else line.ends) if one and line.ends[one] in tile
        ]
        if isinstance(rules, MexicanTrain) and rules.is_opening(view.history, seat):
            text = self.tr("In your first turn you lay only on your own train, which shows {number}.")
            return text.format(number=line.ends[train_of(seat)])
        if rules.has_trains and matching:
            text = self.tr("{train} has no marker, so only its owner may lay there.")
            return capital(text.format(train=self._names.place(view, matching[0])))
        ends = [end] if end in line.ends else view.places(seat)
        numbers = sorted({line.ends[one] for one in ends if one})
        if not numbers:
            return self.tr("No place is open.")
        return self.tr("The {tile} does not fit: it would need {numbers}.").format(
            tile=written, numbers=self._names.either(numbers)
        )

    def trains(self, view: View) -> list[tuple[str, str, list[str]]]:
        """Each one's name, its state and its tiles in words, and its picture."""
        rules, line, trains = view.rules, view.line, []
        if line is None or not isinstance(rules, MexicanTrain):
            return []
        marked = rules.marked(view.history)
        for end, tiles in line.arms.items():
            number, halves = line.lead.left, []
            for tile in tiles:
                halves.append((number, number := tile.other(number)))
            said = [
                self.tr("It shows {number}.").format(number=number),
                self.tr("It has a marker, so anybody may lay there.") * (end in marked),
                self.tr("Its double is open.") * (end in rules.open_doubles(line)),
                capital(", ".join(self._words.halves(*pair) for pair in halves) + ".") * bool(halves),
            ]
            pieces = [f"{near}-{far}" for near, far in halves]
            trains.append((capital(self._names.place(view, end)), " ".join(filter(None, said)), pieces))
        return trains

    def line(self, view: View) -> str:
        line = view.line
        assert line is not None
        said = [self.tr("The engine is {tile}.").format(tile=self._words.tile(line.lead.tile))]
        said += (f"{name}. {state}" for name, state, _ in self.trains(view))
        if line.laid and not view.rules.has_trains:
            said.append(self.tr("Laid since: {tiles}.").format(tiles=self._words.tiles(line.tiles[1:])))
        return " ".join(said)
