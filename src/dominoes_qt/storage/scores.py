"""Best totals against the machine, by game and level."""

from pathlib import Path

from .files import Files


class Scores:
    def __init__(self, files: Files, path: Path) -> None:
        self._files, self._path = files, path
        self._stored = files.read_table(path)
        if not isinstance(self._stored.get("best"), dict):
            self._stored["best"] = {}

    def best(self, game: str, level: str) -> int | None:
        total = self._stored["best"].get(f"{game}/{level}")
        return total if type(total) is int and 0 <= total < 10_000 else None

    def offer(self, game: str, level: str, total: int) -> bool:
        """Keep `total` if it is a new best, and say whether it was."""
        best = self.best(game, level)
        if best is not None and total <= best:
            return False
        self._stored["best"][f"{game}/{level}"] = total
        self._files.write_table(self._path, self._stored)
        return True

    def clear(self) -> None:
        self._stored["best"] = {}
        self._files.write_table(self._path, self._stored)
