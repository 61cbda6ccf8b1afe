"""The expert beside that of a release, which is taken out of git and run as its own program."""

import argparse
import json
import os
import re
import subprocess
import sys
import tarfile
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dominoes_qt import bots
from dominoes_qt.cli import arena
from dominoes_qt.records import write_record
from dominoes_qt.records.notation import parse_move
from dominoes_qt.rules import GAMES, Match, Move, Seat, View, rules_for

RELEASE = "8f0df98"
RELEASED = "released"
ROOT = Path(__file__).resolve().parents[1]
CLI = [sys.executable, "-c", "from dominoes_qt.cli.main import main; main()"]


def start(root: Path, *arguments: str) -> "subprocess.Popen[str]":
    pipe, env = subprocess.PIPE, os.environ | {"PYTHONPATH": str(root / "src")}
    return subprocess.Popen(
        [*CLI, *arguments], env=env, text=True, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
    )


@cache
def suggester(release: Path) -> "subprocess.Popen[str]":
    return start(release, "suggest", "--level", "expert", "--seed", "1", "-")


def choose(release: Path, match: Match, name: str, seed: int) -> Move:
    if name != RELEASED or len(bots.choices(View.of(match, match.turn))) < 2:
        return arena.by_this_version(match, "expert", seed)
    process, seats = suggester(release), tuple(Seat(f"Seat {n}") for n in range(len(match.seats)))
    assert process.stdin and process.stdout
    record = json.loads(write_record(Match(match.rules, seats, match.hands)))
    print(json.dumps(record), file=process.stdin, flush=True)
    return parse_move(process.stdout.readline().strip())


def slowest(root: Path, game: str, *flags: str) -> float:
    """In ms: 99% of the expert's choices take no longer."""
    report = start(root, "arena", "expert", "normal", "--jobs=1", f"--game={game}", *flags).communicate()[0]
    return float(re.findall(r"expert took .* under (\S+) ms", report)[0])


def compare_times(release: Path) -> None:
    baseline = slowest(release, "partners", "--matches=16")
    print(f"the release, at partners: 99% under {baseline:.0f} ms", flush=True)
    for game, kind in GAMES.items():
        for seats in sorted({kind.seat_counts[0], kind.seat_counts[-1]}):
            flags = ["--hands=1", "--matches=8"] if kind.has_engine else ["--matches=4"]
            taken = slowest(ROOT, game, f"--seats={seats}", *flags)
            print(f"{game} for {seats}: {taken:.0f} ms, {taken / baseline:.2f} times that", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="play it; without one, compare times")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder)
        if args.game is None:
            compare_times(Path(folder))
            return
        contest = arena.Contest(
            rules_for(GAMES[args.game].seat_counts[0], args.game), "expert", RELEASED, args.seed
        )
        # The last line is of the release's time, which is spent in another process and so is not seen.
        print(arena.run(contest, args.matches, args.jobs, partial(choose, Path(folder))).rpartition("\n")[0])


if __name__ == "__main__":
    main()
