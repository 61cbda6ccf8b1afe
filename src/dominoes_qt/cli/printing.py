"""Standard output that may be full, closed, or a pipe that nobody reads."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def printing(program: str) -> Iterator[None]:
    """A fault of the system's ends the program with one line and status 1."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        # Python flushes again at exit, and would complain of the same fault.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        cut_short = isinstance(error, BrokenPipeError)
        sys.exit(1 if cut_short else f"{program}: cannot write the answer: {error.strerror}")
