"""Saving a file for the player, and answer them where it went."""

import errno

from PySide6.QtCore import QObject

from dominoes_qt.records import isolated
from dominoes_qt.storage.store import Store


class Exporter(QObject):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    def save(self, name: str, text: str) -> str:
        try:
            return self.tr("Saved as {path}").format(path=isolated(str(self._store.export(name, text))))
        except OSError as error:
            return self.failure(error)

    def failure(self, error: OSError) -> str:
        return self.tr("It could not be saved: {cause}.").format(cause=self.cause(error))

    def cause(self, error: OSError) -> str:
        full, barred = self.tr("the disk is full"), self.tr("the folder may not be written to")
        return {
            **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), full),
            **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), barred),
            **dict.fromkeys((errno.EEXIST, errno.ENOTDIR), self.tr("a file stands where a folder should be")),
            errno.EBUSY: self.tr("another copy of the game is using the folder"),
        }.get(error.errno or 0, str(error.strerror or error))
