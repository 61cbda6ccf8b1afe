"""What was kept beside a file while it could not be used joins it, once it can."""

from itertools import count
from pathlib import Path

from .archive import Archive
from .files import STAND_INS, Files, parse_table, part_of
from .saved import Saved
from .scores import Scores
from .shelf import Shelf


def join_settings(files: Files, path: Path) -> None:
    """The file's own choices stand. People, and house rules kept by name, are never lost."""
    for stray in files.strays(path, parse_table):
        table = files.read_table(path)
        kept = part_of(table, "house_rules")
        for name, rules in part_of(stray, "house_rules").items():
            names = (name if number == 1 else f"{name[:20].strip()} {number}" for number in count(1))
            kept[next(name for name in names if kept.get(name, rules) == rules)] = rules
        joined = {key: part_of(stray, key) | part_of(table, key) for key in ("people", "setups")}
        files.write_table(
            path, stray | table | {"house_rules": kept} | {k: v for k, v in joined.items() if v}
        )


def join_tab(files: Files, path: Path, archive: Archive, shelf: Shelf, scores: Scores) -> None:
    """A finished match is counted. An unfinished one takes the tab, or the shelf if another is under way."""
    for stray in files.strays(path, Saved.parse, STAND_INS):
        there = files.read(path, Saved.parse)
        if stray.match.winner is not None and stray.finished:
            archive.add_once(stray)
            scores.offer(stray.match, stray.id)
        if there is None or (there.id == stray.id and _moves(there) < _moves(stray)):
            files.write(path, stray.text())
        elif stray.waits and there.id != stray.id:
            # One that is on the shelf already made way for the stray, and that copy is the later.
            if there.waits and not archive.find(there.id) and there.id not in shelf.ids:
                shelf.put(stray)
            else:
                files.write(path, stray.text())


def _moves(saved: Saved) -> int:
    return sum(len(hand.history) + 1 for hand in saved.match.hands)
