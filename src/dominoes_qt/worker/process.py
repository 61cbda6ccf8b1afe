"""The thinking process: a job a line on standard input, and its answer on standard output.

Both ends of the pipe are this program, so jobs and answers are pickled, as `multiprocessing` would do.
"""

import os
import pickle
from base64 import b64decode, b64encode
from queue import SimpleQueue
from threading import Thread
from typing import Any

FLAG = "--think"
"""A bundle has no Python to run this module with, so the game starts itself with this."""


def packed(value: object) -> bytes:
    return b64encode(pickle.dumps(value)) + b"\n"


def unpacked(line: bytes) -> Any:
    return pickle.loads(b64decode(line))


def main() -> None:
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[jobs], daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as answers:
        # Anything that a library prints must not pass for an answer.
        os.dup2(2, 1)
        while True:
            work, arguments = unpacked(jobs.get())
            answers.write(packed(work(*arguments)))
            answers.flush()


def _listen(jobs: SimpleQueue[bytes]) -> None:
    # Loading NumPy while this thread waits on the pipe can hang on Windows, unless it reads from a copy.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for line in os.fdopen(pipe, "rb"):
        jobs.put(line)
    # However the game ended, its end of the pipe closed with it.
    os._exit(0)


if __name__ == "__main__":
    main()
