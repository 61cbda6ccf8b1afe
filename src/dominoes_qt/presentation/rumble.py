"""A light shake of the pad when a person's turn comes."""

from dominoes_qt.platform.input.devices import Devices
from dominoes_qt.platform.input.gamepad import Gamepad
from dominoes_qt.session.moment import Beat, Phase
from dominoes_qt.storage.settings import Settings


class Rumble:
    def __init__(self, gamepad: Gamepad, devices: Devices, settings: Settings) -> None:
        self._gamepad, self._devices, self._settings = gamepad, devices, settings
        self._pad_of_seat: dict[int, int | None] = {}

    def follow(self, beat: Beat) -> None:
        if not self._devices.on_pad:
            return
        moment = beat.moment
        if beat.turn_begins and self._settings["rumble"]:
            self._gamepad.rumble(self._pad_of_seat.get(moment.near))
        elif moment.phase is Phase.TURN and moment.you is None:
            # Whichever pad lifts a seat's cover is that player's own.
            self._pad_of_seat[moment.near] = self._gamepad.in_use
