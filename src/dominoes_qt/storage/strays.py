"""What was kept beside a file while it could not be used joins it, once it can."""

import logging
from itertools import count
from pathlib import Path
from typing import Any

from .archive import Archive
from .files import STAND_INS, Files, parse_table
from .saved import Saved
from .scores import Scores

log = logging.getLogger(__name__)


def join_settings(files: Files, path: Path) -> None:
    """The file's own choices stand. House rules kept by name are never lost."""
    for stray in files.strays(path, parse_table):
        table = files.read_table(path)
        kept = _house_rules(table)
        for name, rules in _house_rules(stray).items():
            names = (name if number == 1 else f"{name[:20].strip()} {number}" for number in count(1))
            kept[next(name for name in names if kept.get(name, rules) == rules)] = rules
        files.write_table(path, stray | table | {"house_rules": kept})


def join_tab(files: Files, path: Path, archive: Archive, scores: Scores) -> None:
    """A finished match is counted. An unfinished one takes the tab, or is kept for the player to open."""
    try:
        for stray in files.strays(path, Saved.parse, STAND_INS):
            there, over = files.read(path, Saved.parse), stray.match.winner is not None
            if over and stray.finished:
                archive.add_once(stray)
                scores.offer(stray.match)
            if there is None or (there.id == stray.id and _moves(there) < _moves(stray)):
                files.write(path, stray.text())
            elif not over and stray.match.begun and there.id != stray.id:
                if there.match.winner is None and there.match.begun and not archive.find(there.id):
                    files.saver.set_aside(path, stray.text().encode(errors="replace"))
                else:
                    files.write(path, stray.text())
    except OSError as error:
        log.warning("Cannot set a match aside: %s", error)


def _house_rules(table: dict[str, Any]) -> dict[str, Any]:
    kept = table.get("house_rules")
    return kept if isinstance(kept, dict) else {}


def _moves(saved: Saved) -> int:
    return sum(len(hand.history) + 1 for hand in saved.match.hands)
