"""The start of both programs in a bundle. With no Python to call, they are their own helper processes too."""

import sys
from pathlib import Path

from dominoes_qt import thinking

if sys.argv[1:] == [thinking.FLAG]:
    thinking.main()
elif Path(sys.executable).stem.endswith("-cli"):
    from multiprocessing import freeze_support

    from dominoes_qt.cli import main as cli

    freeze_support()
    sys.exit(cli.main())
else:
    from dominoes_qt import launch

    sys.exit(launch.main())
