"""SDL, for the pad and the sound. It is slow to import and may be absent, so it is loaded on demand."""

import os
import warnings
from collections.abc import Iterator
from importlib import import_module
from typing import Any


class SdlError(RuntimeError):
    """The text says why a part of SDL cannot be used."""


def load(name: str = "sdl2") -> Any:
    # Otherwise SDL takes SIGTERM for itself, and the game cannot be ended.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Using SDL2 binaries")
            return import_module(name)
    except (ImportError, OSError, RuntimeError) as error:
        raise SdlError(str(error)) from error


def start(subsystem: str) -> Any:
    """The sdl2 module, with a subsystem such as "AUDIO" running."""
    sdl2 = load()
    if sdl2.SDL_InitSubSystem(getattr(sdl2, f"SDL_INIT_{subsystem}")) != 0:
        raise last_error()
    return sdl2


def last_error() -> SdlError:
    return SdlError(load().SDL_GetError().decode(errors="replace"))


def events(sdl2: Any, first: int, last: int) -> Iterator[Any]:
    """Takes those kinds from SDL's one queue, and leaves the rest for whom they concern."""
    event = sdl2.SDL_Event()
    while sdl2.SDL_PeepEvents(event, 1, sdl2.SDL_GETEVENT, first, last) > 0:
        yield event
