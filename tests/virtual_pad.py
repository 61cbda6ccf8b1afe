"""A pad made of SDL's virtual joystick, whose buttons, stick and unplugging arrive as real SDL events."""

import ctypes

from dominoes_qt import sdl

MAKERS = {"xbox": (0x045E, 0x02EA), "playstation": (0x054C, 0x09CC), "nintendo": (0x057E, 0x2009)}


class VirtualPad:
    def __init__(self, player, maker="xbox"):
        self.player, self.rumbles = player, 0
        self.sdl2 = sdl2 = sdl.load()
        pad = sdl2.SDL_VirtualJoystickDesc()
        pad.version, pad.type = sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        pad.naxes, pad.nbuttons = 6, 15
        pad.vendor_id, pad.product_id = MAKERS[maker]
        pad.Rumble = self._callback = dict(pad._fields_)["Rumble"](self._rumble)
        self.joystick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(pad)))
        self.poll()

    def _rumble(self, _data, low, high):
        self.rumbles += bool(low or high)
        return 0

    def poll(self):
        # The virtual pad holds state, not a queue, so every change has to be seen before the next.
        self.player.app.gamepad.poll()
        self.player.settle()

    def hold(self, *buttons, down=True):
        for name in buttons:
            name = f"dp{name}" if name in ("left", "right", "up", "down") else name
            button = self.sdl2.SDL_GameControllerGetButtonFromString(name.encode())
            assert self.sdl2.SDL_JoystickSetVirtualButton(self.joystick, button, down) == 0
        self.player.app.gamepad.poll()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            self.player.settle()

    def lean(self, x, y):
        for axis, tilt in enumerate((x, y)):
            self.sdl2.SDL_JoystickSetVirtualAxis(self.joystick, axis, round(tilt * 32767))
        self.poll()

    def unplug(self):
        sdl2 = self.sdl2
        instance = sdl2.SDL_JoystickInstanceID(self.joystick)
        indices = range(sdl2.SDL_NumJoysticks())
        sdl2.SDL_JoystickDetachVirtual(
            next(i for i in indices if sdl2.SDL_JoystickGetDeviceInstanceID(i) == instance)
        )
        self.poll()
