"""Plays the effects through SDL_mixer. With no SDL or no audio device it is silent, and says why."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import Property, QObject, Signal

from dominoes_qt import assets, sdl

RATE, STEREO, BUFFER_FRAMES = 44_100, 2, 1024
FULL_PAN = 255

log = logging.getLogger(__name__)


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful of complaints straight to standard error."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class Mixer(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._mix: Any = None
        self._chunks: dict[str, Any] = {}
        self._trouble = ""

    trouble = Property(str, lambda self: self._trouble, notify=changed)

    @property
    def effects(self) -> list[str]:
        return list(self._chunks)

    def start(self) -> None:
        try:
            with _hushed():
                mix, sdl2 = sdl.load("sdl2.sdlmixer"), sdl.start("AUDIO")
                if mix.Mix_OpenAudio(RATE, sdl2.AUDIO_S16SYS, STEREO, BUFFER_FRAMES) != 0:
                    refusal = sdl.last_error()
                    sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
                    raise refusal
        except sdl.SdlError as error:
            log.info("No sound: %s", error)
            self._trouble = str(error)
            self.changed.emit()
            return
        self._mix = mix
        for path in (assets.RESOURCES / "sounds").glob("*.wav"):
            if chunk := mix.Mix_LoadWAV(str(path).encode()):
                self._chunks[path.stem] = chunk
            else:
                log.warning("Cannot load %s: %s", path.name, sdl.last_error())

    def stop(self) -> None:
        if self._mix:
            self._mix.Mix_HaltChannel(-1)
            for chunk in self._chunks.values():
                self._mix.Mix_FreeChunk(chunk)
            self._mix.Mix_CloseAudio()
            sdl2 = sdl.load()
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        self._mix, self._chunks = None, {}

    def play(self, name: str, volume: float, pan: float = 0) -> None:
        """`volume` runs from 0 to 1, and `pan` from -1 on the left to 1 on the right."""
        mix = self._mix
        # The channel is set up before it starts, or the first of a clack would be unpanned.
        channel = mix.Mix_GroupAvailable(-1) if mix else -1
        if mix and name not in self._chunks:
            log.warning("There is no sound %s", name)
        elif channel >= 0:
            mix.Mix_Volume(channel, round(mix.MIX_MAX_VOLUME * volume))
            mix.Mix_SetPanning(channel, round(FULL_PAN * min(1, 1 - pan)), round(FULL_PAN * min(1, 1 + pan)))
            mix.Mix_PlayChannel(channel, self._chunks[name], 0)
