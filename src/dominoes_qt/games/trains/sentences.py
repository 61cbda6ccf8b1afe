from dominoes_qt.games.engine.sentences import EngineSentences
from dominoes_qt.games.matching.moves import End, Lay
from dominoes_qt.rules import Stuck, Tile
from dominoes_qt.session.scenario import Tip
from dominoes_qt.text.words import capital

from .rules import MEXICAN, MexicanTrain, owner_of, train_of
from .tips import TrainTip


class TrainSentences(EngineSentences):
    rules: MexicanTrain

    def place(self, end: End) -> str:
        if end == MEXICAN:
            return self.tr("the Mexican train")
        if (owner := owner_of(end)) == self.moment.you:
            return self.tr("your train")
        return self.tr("{name}’s train").format(name=self.names.of(self.view, owner))

    def lay_on(self, lay: Lay) -> str:
        return self.tr("the {tile} on {train}").format(tile=self.tile(lay.tile), train=self.way(lay))

    def goes_by_its_number(self) -> bool:
        return False

    def must_cover(self, end: End) -> str:
        text = self.tr("The double {number} on {train} must be covered first.")
        return text.format(number=self.line.ends[end], train=self.place(end))

    def open_places(self, numbers: dict[End, str]) -> str:
        each = (f"{self.place(end)}, {number}" for end, number in numbers.items())
        return self.tr("Open: {places}.").format(places="; ".join(each))

    def aside(self) -> str:
        called, marked = self.names.seated(self.view.seats), self.rules.marked(self.view.history)
        names = [called[seat] for seat in sorted(map(owner_of, marked))]
        return (
            self.tr("Markers: {names}").format(names=", ".join(names))
            if names and self.view.turn is not None
            else ""
        )

    def laid(self) -> str:
        return " ".join([super().laid(), *(f"{name}. {state}" for name, state, _ in self.trains())])

    def misfit(self, tile: Tile, end: End | None) -> str:
        ends, seat = self.line.ends, self.view.turn or 0
        if owed := self.owed():
            return owed
        if self.rules.is_opening(self.view.history, seat):
            text = self.tr("In your first turn you lay only on your own train, which shows {number}.")
            return text.format(number=ends[train_of(seat)])
        for one in [end] if end and end in ends else ends:
            if ends[one] in tile:
                text = self.tr("{train} has no marker, so only its owner may lay there.")
                return capital(text.format(train=self.place(one)))
        return super().misfit(tile, end)

    def to_do(self, *, raised: bool) -> str:
        view = self.view
        if view.layless is Stuck.STOP:
            return self.tr("Lay on along your train, or end your turn.")
        drew = view.history[-1:] == ((view.turn, Stuck.DRAW),)
        if self.rules.is_opening(view.history, view.turn or 0) and not view.stuck and not drew:
            return self.tr("Your opening: lay a chain of tiles on your own train.")
        return super().to_do(raised=raised)

    def opening(self, seat: int) -> str | None:
        view, names, turn = self.view, self.names, self.view.last_turn(seat)
        if not self.rules.is_opening(view.history, seat):
            return None
        if view.turn == seat:
            return ""
        laid = [move.tile for move in turn if move.tile]
        text = self.tr("{name} opened with {count}, ending on {lay}, and has {left} left.")
        if not laid:
            text = self.tr("{name} could not open, and has {left} left.")
        elif turn[-1] is Stuck.PASS:
            text = self.tr("{name} opened with {count}, passed on {lay}, and has {left} left.")
        lay, count = self.the(laid[-1]) if laid else "", names.tiles(len(laid))
        return text.format(name=names.of(view, seat), count=count, lay=lay, left=view.counts[seat])

    def trains(self) -> list[tuple[str, str, list[str]]]:
        """Each one's name, its state and its tiles in words, and its picture."""
        rules, line, marked, trains = self.rules, self.line, self.rules.marked(self.view.history), []
        for end, tiles in line.arms.items():
            number, halves = line.lead.left, []
            for tile in tiles:
                halves.append((number, number := tile.other(number)))
            said = [
                self.tr("It shows {number}.").format(number=number),
                self.tr("It has a marker, so anybody may lay there.") * (end in marked),
                self.tr("Its double is open.") * (end in rules.open_doubles(line)),
                capital(", ".join(self.words.halves(*pair) for pair in halves) + ".") * bool(halves),
            ]
            pieces = [f"{near}-{far}" for near, far in halves]
            trains.append((capital(self.place(end)), " ".join(filter(None, said)), pieces))
        return trains

    def tips(self) -> dict[Tip, str]:
        return super().tips() | {
            TrainTip.OPENING: self.tr(
                "In your first turn, lay as long a chain as you can on your own train."
            ),
            TrainTip.MEXICAN: self.tr(
                "From now on it is one tile a turn: on your train, or on the Mexican train."
            ),
            TrainTip.MARKER: self.tr(
                "A little locomotive is a marker: you may lay on that train too, until its owner does."
            ),
            TrainTip.MARKS_YOU: self.tr(
                "Pass. Your train gets a marker, and anybody may lay there until you do."
            ),
            TrainTip.OPEN_DOUBLE: self.tr(
                "An open double must be covered before anybody lays anywhere else."
            ),
            TrainTip.SCORE_LOW: self.tr("Each scores the pips left in hand, and the lowest total wins."),
        }


SENTENCES = TrainSentences
