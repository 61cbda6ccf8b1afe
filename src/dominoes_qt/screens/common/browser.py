"""The game's own way through the folders, since the system's file dialog cannot be worked with a pad."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Property, QObject, QStorageInfo, QUrl, Signal, Slot

from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.records import isolated

from .pager import EntryRow, Pager

PAGE = 30


@qml_singleton
class Browser(QObject):
    changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder.absolute()
        self._pager = Pager(self, PAGE, lambda entry: _row(*entry))

    where = Property(str, lambda self: isolated(str(self.folder)), notify=changed)
    url = Property(QUrl, lambda self: QUrl.fromLocalFile(self.folder), notify=changed)
    home = Property(QUrl, lambda self: QUrl.fromLocalFile(Path.home()), constant=True)
    pager = Property(Pager, lambda self: self._pager, constant=True)

    @Slot(QUrl, bool, result=bool)
    def enter(self, url: QUrl, with_records: bool) -> bool:
        """False if it is a file."""
        folder, found = Path(url.toLocalFile()), list[Path]()
        if folder != self.folder and not _is_folder(folder):
            return False
        with suppress(OSError):
            found = sorted(
                (p for p in folder.iterdir() if not p.name.startswith(".")), key=lambda p: p.name.casefold()
            )
        folders = list(filter(_is_folder, found))
        records = [p for p in found if with_records and p.suffix.lower() == ".json" and p not in folders]
        self.folder = folder
        entries = [
            *([(folder.parent, self.tr("Up one folder"), "")] if folder.parent != folder else self._drives()),
            *((path, path.name, "") for path in records),
            *((path, path.name, self.tr("Folder")) for path in folders),
        ]
        self._pager.fill(entries)
        self.changed.emit()
        return True

    def _drives(self) -> list[tuple[Path, str, str]]:
        """Windows has no folder above a drive from which to reach another."""
        drives = (
            drive for drive in QStorageInfo.mountedVolumes() if drive.isReady() and drive.bytesTotal() > 0
        )
        roots = (Path(drive.rootPath()) for drive in drives)
        return [
            (root, str(root), self.tr("Drive")) for root in roots if root != self.folder and _is_folder(root)
        ]


def _row(path: Path, text: str, note: str) -> EntryRow:
    return EntryRow(bytes(QUrl.fromLocalFile(path).toEncoded().data()).decode(), isolated(text), note)


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
