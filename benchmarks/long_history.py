"""Launch to Home, ready for keys, with 10,000 past matches and 200 on the shelf, against with none."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from dominoes_qt.history.summary import Summary
from dominoes_qt.records import read_record
from dominoes_qt.storage.saved import Saved
from harness import start_game

MATCHES, SHELVED, LAUNCHES = 10_000, 200, 11
CASES = Path(__file__).resolve().parents[1] / "tests" / "cases" / "draw.jsonl"


def fill(data: Path, past: int, shelved: int) -> None:
    records = (json.dumps(json.loads(line)["record"]) for line in CASES.read_text("utf-8").splitlines())
    match = next(match for match in map(read_record, map(str.encode, records)) if match.winner is not None)
    history, shelf, unfinished = data / "history", data / "shelf", match.rewound(len(match.hands) - 1, 4)
    for folder in (history, shelf, data / "matches"):
        folder.mkdir(parents=True)
    (data / "settings.json").write_text(json.dumps({"format": 1, "tab": "2"}))
    (data / "matches" / "2.json").write_text(Saved.new(unfinished).text(), "utf-8")
    for saved in map(Saved.new, [unfinished] * shelved):
        (shelf / f"{saved.id}.json").write_text(saved.text(), "utf-8")
    with (history / "summaries.jsonl").open("w") as cache:
        for number in range(past):
            saved = Saved.new(match)
            (history / f"{saved.id}.json").write_text(saved.text(), "utf-8")
            print(json.dumps(Summary.of(match, saved.id, float(number))), file=cache)


def launch_seconds(data_dir: Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, __file__, data_dir], check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    if sys.argv[1:]:
        qt, app = start_game(sys.argv[1], at_home=True)
        app.window.frameSwapped.connect(lambda: os._exit(0))
        qt.exec()
    with TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(empty, 0, 0)
        fill(full, MATCHES, SHELVED)
        pairs = [(launch_seconds(empty), launch_seconds(full)) for _ in range(LAUNCHES)]
    none, many = (median(times) for times in zip(*pairs, strict=True))
    print(f"no matches: {none:.3f} s; {MATCHES:,} matches: {many:.3f} s; ratio {many / none:.2f}")


if __name__ == "__main__":
    main()
