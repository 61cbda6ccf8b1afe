"""The Python types that QML knows, as the module Dominoes.Backend."""

from PySide6.QtCore import QObject

from dominoes_qt.platform.input.bindings import Bindings
from dominoes_qt.platform.input.devices import Devices
from dominoes_qt.platform.input.gamepad import Gamepad
from dominoes_qt.platform.mixer import Mixer
from dominoes_qt.platform.voice import Voice
from dominoes_qt.presentation.answers import Answers
from dominoes_qt.presentation.cues import Cues
from dominoes_qt.presentation.look import Look
from dominoes_qt.presentation.scene import Scene
from dominoes_qt.screens.common.browser import Browser
from dominoes_qt.screens.common.notices import Notices
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.screens.help.report import Report
from dominoes_qt.screens.help.rulebook import Rulebook
from dominoes_qt.screens.history.history import History
from dominoes_qt.screens.history.opener import Opener
from dominoes_qt.screens.pause.leaving import Leaving
from dominoes_qt.screens.review.review import Review
from dominoes_qt.screens.settings.preferences import Preferences
from dominoes_qt.screens.setup.setup import Setup
from dominoes_qt.screens.table.coach import Coach
from dominoes_qt.screens.table.controller import Controller

TYPES: tuple[type[QObject], ...] = (
    Bindings,
    Browser,
    Coach,
    Cues,
    Devices,
    Controller,
    Gamepad,
    History,
    Leaving,
    Tabs,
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
    Answers,
    Voice,
)
