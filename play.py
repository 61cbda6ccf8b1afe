"""Play dominoes from this checkout. It sets up all that it needs, and takes the flags of `dominoes-qt`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from bootstrap import run_python

sys.exit(run_python(["-m", "dominoes_qt", *sys.argv[1:]]))
