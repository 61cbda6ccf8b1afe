"""A pad made of SDL's virtual joystick, whose buttons and unplugging arrive as real SDL events."""

import ctypes
from functools import partial

from dominoes_qt.platform import sdl
from dominoes_qt.platform.input.gamepad import Gamepad

XBOX = (0x045E, 0x02EA)
_callbacks: list[object] = []
"""SDL holds only their addresses, and goes on calling them after a pad's Python object has gone."""


class VirtualPad:
    """It holds state, not a queue, so the game is made to poll after every change."""

    def __init__(self, gamepad: Gamepad, maker: tuple[int, int] = XBOX) -> None:
        self._gamepad = gamepad
        self._strengths: list[int] = []
        self.sdl2 = sdl2 = sdl.load()
        pad = sdl2.SDL_VirtualJoystickDesc()
        pad.version, pad.type = sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        pad.naxes, pad.nbuttons = 6, 15
        pad.vendor_id, pad.product_id = maker
        _callbacks.append(dict(pad._fields_)["Rumble"](partial(_rumble, self._strengths)))
        pad.Rumble = _callbacks[-1]
        self.joystick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(pad)))
        gamepad.poll()

    @property
    def rumbles(self) -> int:
        return sum(map(bool, self._strengths))

    def hold(self, *buttons: str, down: bool = True) -> None:
        for name in buttons:
            name = f"dp{name}" if name in ("left", "right", "up", "down") else name
            button = self.sdl2.SDL_GameControllerGetButtonFromString(name.encode())
            if self.sdl2.SDL_JoystickSetVirtualButton(self.joystick, button, down):
                raise sdl.last_error()
        self._gamepad.poll()

    def unplug(self) -> None:
        sdl2 = self.sdl2
        instances = list(map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks())))
        sdl2.SDL_JoystickDetachVirtual(instances.index(sdl2.SDL_JoystickInstanceID(self.joystick)))
        self._gamepad.poll()


def _rumble(strengths: list[int], _data: object, low: int, high: int) -> int:
    strengths.append(max(low, high))
    return 0
