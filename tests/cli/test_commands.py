"""The installed commands, run as a script would run them."""

import json
import shlex
import shutil
import subprocess
import sys
import sysconfig

import pytest

from dominoes_qt import __version__
from dominoes_qt.records import MAX_BYTES
from matches import CASES, FAULTS, record

CLI = shutil.which("dominoes-qt-cli", path=sysconfig.get_path("scripts"))
OPEN_CASES = [case for case in CASES if case["replay"]["legal"]]


def run(*args, lines=()):
    text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    done = subprocess.run([CLI, *map(str, args)], input=text, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    return done.returncode, done.stdout.splitlines()


def test_the_worked_cases_are_reproduced():
    status, lines = run("replay", "-", lines=[case["record"] for case in CASES])
    assert status == 0
    assert [json.loads(line) for line in lines] == [case["replay"] for case in CASES]


def test_each_record_that_breaks_a_rule_is_refused():
    lines = (FAULTS.parent / "refused" / "more-games.jsonl").read_text("utf-8").splitlines()
    status, answers = run("replay", "-", lines=[json.loads(line)["record"] for line in lines])
    assert (status, [list(json.loads(answer)) for answer in answers]) == (1, [["error"]] * len(lines))


def test_a_bad_record_gets_an_error_and_the_rest_are_answered(tmp_path):
    good, illegal = tmp_path / "good.json", tmp_path / "illegal.json"
    good.write_text(json.dumps(CASES[0]["record"], indent=2))
    illegal.write_text(json.dumps(record(["6-6 1-0", "6-1 5-3"], "6-6, 5-3 L")))
    status, lines = run("replay", illegal, tmp_path / "absent.json", good)
    assert status == 1
    assert [json.loads(line) for line in lines] == [
        {"error": "hand 1, move 2: 5-3 does not fit L, which shows 6"},
        {"error": "cannot read absent.json: No such file or directory"},
        CASES[0]["replay"],
    ]


def test_an_oversized_line_gets_one_answer():
    status, lines = run("replay", "-", lines=["x" * (3 * MAX_BYTES), "", CASES[0]["record"]])
    assert status == 1
    assert [json.loads(line) for line in lines] == [
        {"error": "the record is larger than 1,000,000 bytes"},
        CASES[0]["replay"],
    ]


def test_each_line_is_answered_before_the_next_is_sent():
    with subprocess.Popen([CLI, "replay", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cli:
        for case in CASES[:2]:
            cli.stdin.write(json.dumps(case["record"]).encode() + b"\n")
            cli.stdin.flush()
            assert json.loads(cli.stdout.readline()) == case["replay"]


def test_a_seeded_suggestion_is_legal_and_does_not_depend_on_earlier_lines():
    records = [case["record"] for case in OPEN_CASES]
    status, moves = run("suggest", "--level", "normal", "--seed", 7, "-", lines=records)
    assert status == 0
    assert all(move in case["replay"]["legal"] for move, case in zip(moves, OPEN_CASES, strict=True))
    assert run("suggest", "--seed", 7, "-", lines=records[::-1]) == (0, moves[::-1])


def test_there_is_nothing_to_suggest_once_the_hand_is_over():
    assert run("suggest", "-", lines=[record(["6-6", "5-4"], "6-6")]) == (
        1,
        ['{"error": "no seat is on turn: the last hand is over"}'],
    )


def test_version():
    assert run("--version") == (0, [f"dominoes-qt-cli {__version__}"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_may_be_as_windows_pipes_it(encoding):
    named = CASES[0]["record"] | {"seats": [{"name": "José"}, {"name": "Zoë"}]}
    text = f"{json.dumps(named, ensure_ascii=False)}\r\n\r\n" * 2
    lines = subprocess.check_output([CLI, "replay", "-"], input=text.encode(encoding)).splitlines()
    assert [json.loads(line) for line in lines] == [CASES[0]["replay"]] * 2


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**31)
    assert run("replay", tmp_path / "huge.json") == (
        1,
        ['{"error": "the record is larger than 1,000,000 bytes"}'],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "out", "err"),
    [
        (
            "{cli} replay {file} >/dev/full",
            "",
            "dominoes-qt-cli: cannot write the answer: No space left on device",
        ),
        (
            "{cli} suggest {file} >&-",
            "",
            "dominoes-qt-cli: cannot write the answer: standard output is closed",
        ),
        ("{cli} --help >/dev/full", "", "dominoes-qt-cli: cannot write the answer: No space left on device"),
        ("{game} --version >/dev/full", "", "dominoes-qt: cannot write the answer: No space left on device"),
        ("{cli} arena easy random --matches 2 >/dev/full 2>&-", "", ""),
        ("{cli} replay - <&-", '{"error": "cannot read standard input: Bad file descriptor"}', ""),
        ("{cli} replay - 0>/dev/null", '{"error": "cannot read standard input: Bad file descriptor"}', ""),
    ],
)
def test_a_stream_that_cannot_be_used_gets_one_line(line, out, err, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    names = {"cli": CLI, "game": CLI.removesuffix("-cli"), "file": FAULTS / "win-now.json"}
    command = line.format(**{name: shlex.quote(str(path)) for name, path in names.items()})
    done = subprocess.run(command, shell=True, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.strip(), done.stderr.strip()) == (1, out, err)
