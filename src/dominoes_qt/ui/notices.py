"""What the game has to tell or ask that is not about play."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    text: str
    agree: str = ""
    """The words on the button that says yes; empty if nothing is asked."""
    answered: Callable[[bool], None] = lambda agreed: None


class Notices(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[Notice] = deque()

    def _current(self) -> dict[str, str]:
        if not self._waiting:
            return {}
        notice = self._waiting[0]
        return {"title": notice.title, "text": notice.text, "agree": notice.agree}

    current = Property(dict, _current, notify=changed)

    def post(self, notice: Notice) -> None:
        self._waiting.append(notice)
        self.changed.emit()

    @Slot(str)
    def storageTrouble(self, sentence: str) -> None:
        self.post(Notice(self.tr("Saved games"), sentence))

    @Slot(bool)
    def answer(self, agreed: bool) -> None:
        self._waiting.popleft().answered(agreed)
        self.changed.emit()
