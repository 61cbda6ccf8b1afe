"""What the game has to tell or ask that is not about play."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.platform.qml import qml_singleton

MOST_WAITING = 4


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    text: str
    agree: str = ""
    """The words on the button that says yes; empty if nothing is asked."""
    refuse: str = ""
    answered: Callable[[bool], None] = lambda agreed: None


@qml_singleton
class Notices(QObject):
    changed = Signal()
    reportWanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[Notice] = deque()
        self._told: set[str] = set()

    def _current(self) -> dict[str, str]:
        if not self._waiting:
            return {}
        notice = self._waiting[0]
        return {"title": notice.title, "text": notice.text, "agree": notice.agree, "refuse": notice.refuse}

    current = Property(dict, _current, notify=changed)

    def post(self, notice: Notice) -> None:
        self._waiting.append(notice)
        self.changed.emit()

    @Slot(str)
    def storageTrouble(self, sentence: str) -> None:
        # The log has them all; a folder full of bad files must not mean a dialog for each.
        if len(self._waiting) < MOST_WAITING:
            self.post(Notice(self.tr("Your saved data"), sentence))

    @Slot()
    def workerTrouble(self) -> None:
        text = self.tr(
            "The part of the game that thinks ahead keeps stopping. Until it works again, the hard and expert"
            " machines play as the normal one does, and the coach has no opinion."
        )
        self._once(self.tr("The machine cannot think ahead"), text)

    def unexpected_error(self) -> None:
        text = self.tr("The game ran into an error. Your matches are saved, and you can try to play on.")
        self._once(self.tr("Something went wrong"), text)

    def _once(self, title: str, text: str) -> None:
        """A fault that comes back with every frame must not bury the game in notices."""
        if title not in self._told:
            self._told.add(title)
            self.post(Notice(title, text, self.tr("See the report"), self.tr("Play on"), self._offer_report))

    def _offer_report(self, agreed: bool) -> None:
        if agreed:
            self.reportWanted.emit()

    @Slot(bool)
    def answer(self, agreed: bool) -> None:
        self._waiting.popleft().answered(agreed)
        self.changed.emit()
