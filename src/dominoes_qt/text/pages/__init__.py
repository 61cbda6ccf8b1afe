"""Each game's page in Help."""

from PySide6.QtCore import QObject

from .classic import ClassicPages
from .counting import CountingPages
from .engines import EnginePages
from .pairs import PairsPages
from .passage import Passage


class Pages(QObject):
    def of(self, game: str) -> list[Passage]:
        """A game's page is the method of its name."""
        name, families = game.replace("-", "_"), (ClassicPages, EnginePages, CountingPages, PairsPages)
        page = next(getattr(family(), name) for family in families if name in vars(family))
        return [*page(), Passage("", self.tr("Tables differ everywhere, and this is one way among several."))]
