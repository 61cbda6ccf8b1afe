"""Build the download for this system into dist/. It sets up all that it needs."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from bootstrap import ROOT, run_python

sys.exit(run_python([str(ROOT / "packaging" / "make.py"), *sys.argv[1:]], extras="[dev]"))
