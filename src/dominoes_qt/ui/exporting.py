"""Saving a file for the player, and telling them where it went."""

from PySide6.QtCore import QObject

from dominoes_qt.storage.store import Store


class Exporter(QObject):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    def save(self, name: str, text: str) -> str:
        try:
            return self.tr("Saved as {path}").format(path=self._store.export(name, text))
        except OSError as error:
            return self.tr("It could not be saved: {cause}.").format(cause=error.strerror)
