"""The problem report, for the player to copy or save. Nothing is sent anywhere."""

import platform
from datetime import date
from pathlib import Path

from PySide6.QtCore import Property, QObject, QSysInfo, Slot, qVersion
from PySide6.QtGui import QGuiApplication

from dominoes_qt import __version__
from dominoes_qt.records import write_record
from dominoes_qt.storage.files import unused_name, write_atomically
from dominoes_qt.storage.folders import Folders
from dominoes_qt.storage.logbook import Logbook

from .tables import Tables


class Report(QObject):
    def __init__(self, tables: Tables, logbook: Logbook, folders: Folders) -> None:
        super().__init__()
        self._tables, self._logbook, self._folders = tables, logbook, folders

    version = Property(str, lambda self: __version__, constant=True)

    @Slot(result=str)
    def summary(self) -> str:
        """All but the record. It is in English, for whoever mends the fault."""
        system = f"{QSysInfo.prettyProductName()}, {platform.machine()}, {QGuiApplication.platformName()}"
        lines = [
            f"Dominoes {__version__}",
            f"System: {system}",
            f"Python {platform.python_version()}, Qt {qVersion()}",
            "",
            "Recent log:",
            *self._logbook.recent,
        ]
        home = Path.home()
        text = "\n".join(lines)
        return text if home == home.parent else text.replace(str(home), "~")

    @Slot(result=str)
    def record(self) -> str:
        match = self._tables.saved(self._tables.tab)
        return write_record(match).strip() if match else ""

    @Slot(result=str)
    def copy(self) -> str:
        QGuiApplication.clipboard().setText(self._text())
        return self.tr("Copied to the clipboard.")

    @Slot(result=str)
    def save(self) -> str:
        try:
            path = unused_name(self._folders.reports / f"dominoes-report-{date.today()}.txt")
            write_atomically(path, self._text())
        except OSError as error:
            return self.tr("It could not be saved ({cause}). Copy it instead.").format(cause=error)
        return self.tr("Saved as {path}").format(path=path)

    def _text(self) -> str:
        return f"{self.summary()}\n\nMatch record:\n{self.record() or 'none'}\n"
