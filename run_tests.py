"""Run the tests. It sets up all that it needs, and takes pytest's arguments."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from bootstrap import ROOT, run_python

os.chdir(ROOT)
# The tests start hundreds of processes, and each would compile the game afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# One more than the cores, since a window test often only waits.
workers = str(min(4, (os.cpu_count() or 1) + 1))
sys.exit(run_python(["-m", "pytest", "-n", workers, "--dist", "worksteal", *sys.argv[1:]], extras="[dev]"))
