"""All that is kept for one player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from .archive import Archive
from .disk import unused_name, write_atomically
from .files import Files
from .folders import Folders
from .logbook import Logbook
from .scores import Scores
from .settings import Settings


class Store:
    def __init__(
        self, data_dir: Path | None, for_this_run: dict[str, object], trouble: Callable[[str], None]
    ) -> None:
        self.folders = Folders.of(data_dir)
        self.files = Files(self.folders.data)
        self.files.trouble.connect(trouble)
        self.files.open()
        self.logbook = Logbook(self.folders.log if self.files.writable else None)
        path = self.folders.settings
        self.settings = Settings(
            self.files.read_table(path), for_this_run, partial(self.files.write_table, path)
        )
        self.scores = Scores(self.files, self.folders.scores)
        self.archive = Archive(self.files, self.folders.history)

    def export(self, name: str, text: str) -> Path:
        """Write a file where the player will find it, over no other."""
        path = unused_name(self.folders.exports / name)
        write_atomically(path, text.encode(errors="replace"))
        return path

    def close(self) -> None:
        self.files.close()
        self.logbook.close()
