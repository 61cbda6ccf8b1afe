"""Which parts may know of which."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import dominoes_qt
from dominoes_qt.rules import GAMES, registry

ALLOWED = {
    "rules": set(),
    "bots": {"rules"},
    "coach": {"rules", "bots", "puzzles", "records"},
    "daily": {"rules", "records"},
    "puzzles": {"rules", "records"},
    "records": {"rules"},
    "layout": {"rules"},
    "history": {"rules"},
    "session": {"rules", "bots", "puzzles", "records"},
    "cli": {"rules", "bots", "coach", "daily", "puzzles", "records"},
}
LOAD_ALL = """
import importlib, pkgutil, sys
package = importlib.import_module(sys.argv[1])
for module in pkgutil.iter_modules(package.__path__):
    importlib.import_module(f"{package.__name__}.{module.name}")
print(*sys.modules)
"""
LAUNCH = """
import sys
from dominoes_qt.app.launch import main
try:
    main(sys.argv[1:])
except SystemExit:
    print(*sys.modules)
"""


UNTIL_KEYS_ARE_ANSWERED = """
import linecache, os, sys
from dominoes_qt.app import faults, launch
faults.catch_errors = lambda tell: (print(*sys.modules, *linecache.cache, flush=True), os._exit(0))
launch.main(sys.argv[1:])
"""
THINK = """
import sys
from random import Random
from dominoes_qt import bots
from dominoes_qt.rules import Match, Seat, View, rules_for
match = Match(rules_for(2), (Seat("A"), Seat("B"))).shuffled(Random(1))
for _ in range(6):
    match = match.after(bots.choose(View.of(match, match.turn), "expert", 1))
print(*sys.modules)
"""


def modules_after(*arguments):
    return subprocess.check_output([sys.executable, "-c", *arguments], text=True).split()


@pytest.mark.parametrize("part", ALLOWED)
def test_the_engine_imports_no_qt_and_only_what_lies_below_it(part):
    loaded = modules_after(LOAD_ALL, f"dominoes_qt.{part}")
    assert "PySide6" not in loaded
    parts = {name.split(".")[1] for name in loaded if name.startswith("dominoes_qt.")}
    assert parts - {"assets"} == {part} | ALLOWED[part]


@pytest.mark.parametrize("flag", ["--version", "--help"])
def test_the_game_answers_flags_without_loading_qt(flag):
    words = modules_after(LAUNCH, flag)
    assert "dominoes-qt" in words
    assert "PySide6" not in words


@pytest.mark.parametrize("has_played", [False, True])
def test_a_launch_loads_no_library_and_keeps_no_source_that_play_can_do_without(tmp_path, has_played):
    if has_played:
        shutil.copytree(Path(__file__).with_name("released") / "0.2.0", tmp_path, dirs_exist_ok=True)
    loaded = modules_after(UNTIL_KEYS_ARE_ANSWERED, "--data-dir", tmp_path)
    assert "dominoes_qt.app.wiring" in loaded
    assert not {"numpy", "hashlib", "websockets", "msgspec", "segno"} & set(loaded)
    assert not [name for name in loaded if name.endswith("wiring.py")]


@pytest.mark.parametrize("has_played", [False, True])
def test_a_hand_of_draw_loads_nothing_of_another_family(tmp_path, has_played):
    if has_played:
        shutil.copytree(Path(__file__).with_name("released") / "0.1.0", tmp_path, dirs_exist_ok=True)
    loaded = modules_after(UNTIL_KEYS_ARE_ANSWERED, "--data-dir", tmp_path, "--table", "machine")
    assert "dominoes_qt.games.line.layout" in loaded
    assert {name.split(".")[2] for name in loaded if name.startswith("dominoes_qt.games.")} == {
        "matching",
        "line",
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_family_has_every_part(game):
    parts = {
        "layout": "ARRANGEMENT", "sentences": "SENTENCES", "pages": "PAGES", "guides": "GUIDES",
        "tips": "apt", "policy": "POLICY", "picture": "PICTURE", "ideas": "IDEAS", "achievements": "tests",
    }  # fmt: skip
    assert GAMES[game].game == game
    assert [name for name in parts if not hasattr(registry.part(game, name), parts[name])] == []


def test_the_expert_thinks_without_the_larger_libraries_of_chance():
    loaded = modules_after(THINK)
    assert "dominoes_qt.games.arrays.guesses" in loaded
    assert not {"numpy.random", "hashlib"} & set(loaded)


def test_no_two_classes_share_a_name():
    sources = (path.read_text("utf-8") for path in Path(dominoes_qt.__file__).parent.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert len(names) > 200
    assert [name for name in names if names[name] > 1] == []
