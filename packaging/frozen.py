"""The start of both programs in a bundle. With no Python to call, they are their own helper processes too."""

import sys
from pathlib import Path

from dominoes_qt.worker import process

if sys.argv[1:] == [process.FLAG]:
    process.main()
elif Path(sys.executable).stem.endswith("-cli"):
    from multiprocessing import freeze_support

    from dominoes_qt.cli import main as cli

    freeze_support()
    sys.exit(cli.main())
else:
    from dominoes_qt.app import launch

    sys.exit(launch.main())
