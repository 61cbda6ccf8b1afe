"""The Python types that QML knows, as the module Dominoes.Backend."""

from PySide6.QtCore import QObject

from dominoes_qt.input.bindings import Bindings
from dominoes_qt.input.devices import Devices
from dominoes_qt.input.gamepad import Gamepad
from dominoes_qt.sound.cues import Cues
from dominoes_qt.sound.mixer import Mixer
from dominoes_qt.speech.teller import Teller
from dominoes_qt.speech.voice import Voice

from .browser import Browser
from .coach import Coach
from .controller import GameController
from .history import History
from .leaving import Leaving
from .lobby import Lobby
from .look import Look
from .notices import Notices
from .opening import Opener
from .preferences import Preferences
from .report import Report
from .review import Review
from .rulebook import Rulebook
from .scene import Scene
from .setup import Setup

TYPES: tuple[type[QObject], ...] = (
    Bindings,
    Browser,
    Coach,
    Cues,
    Devices,
    GameController,
    Gamepad,
    History,
    Leaving,
    Lobby,
    Look,
    Mixer,
    Opener,
    Review,
    Notices,
    Preferences,
    Report,
    Rulebook,
    Scene,
    Setup,
    Teller,
    Voice,
)
