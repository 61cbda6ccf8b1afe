"""Sets a checkout up to run: system libraries, then a virtual environment in .venv. Standard library only."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

import linux_libraries

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def run_python(arguments: list[str], *, extras: str = "") -> int:
    """Run Python in the environment, making it first if need be."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Dominoes needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    linux_libraries.main()
    _install(extras)
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        # Becoming the program lets signals reach it. Windows has no true exec.
        os.execv(PYTHON, command)
    return subprocess.run(command, check=False).returncode


def _install(extras: str) -> None:
    # An environment does not survive a move, or the loss of the Python that made it.
    made_for = VENV / "made-for"
    place = f"{ROOT}\n{sys.version_info[:2]}"
    if not (PYTHON.exists() and made_for.is_file() and made_for.read_text("utf-8") == place):
        print("Setting up in .venv. This happens once, and takes a minute or two.", flush=True)
        try:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make a virtual environment in {VENV}: {error}")
        made_for.write_text(place, "utf-8")
    done = VENV / f"installed-{hashlib.sha256((ROOT / 'pyproject.toml').read_bytes()).hexdigest()[:16]}"
    if done.is_file() and extras in ("", done.read_text("utf-8")):
        return
    print("Fetching Python packages...", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=False).returncode:
        sys.exit("The Python packages could not be installed. The first run needs the internet.")
    done.write_text(extras, "utf-8")
