"""Getting the Linux libraries, with a stand-in for the package manager."""

import io
import sys

import pytest

import linux_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux only")

NEEDS = {name: linux_libraries.LIBRARIES[name] for name in ("libEGL.so.1", "libxcb-cursor.so.0")}


@pytest.fixture
def calls(tmp_path, monkeypatch):
    for name, body in {"apt-get": f'echo "$@" >> {tmp_path}/calls', "sudo": '"$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "calls").touch()
    return lambda: (tmp_path / "calls").read_text().splitlines()


def at_a_terminal(monkeypatch, answer):
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", terminal)


@pytest.mark.parametrize("as_root", [True, False])
def test_libraries_are_installed_as_root_or_after_a_yes(calls, monkeypatch, as_root):
    at_a_terminal(monkeypatch, "" if as_root else "y\n")
    linux_libraries.provide(NEEDS, as_root=as_root)
    assert calls() == ["update", "install -y libegl1 libxcb-cursor0"]


def test_after_a_no_there_is_one_line_to_paste(calls, monkeypatch):
    at_a_terminal(monkeypatch, "\n")
    with pytest.raises(SystemExit) as stopped:
        linux_libraries.provide(NEEDS, as_root=False)
    assert "\nsudo apt-get update && sudo apt-get install -y libegl1 libxcb-cursor0\n" in str(stopped.value)
    assert calls() == []
