"""Which language the game speaks, and changing it while it runs."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtQml import QQmlEngine

from dominoes_qt import assets
from dominoes_qt.storage.choices import LANGUAGES


def nearest(wanted: Iterable[str]) -> str:
    """The first of these locales whose language the game has; else English."""
    have = {code[:2]: code for code in LANGUAGES}
    languages = (name.replace("-", "_").partition("_")[0] for name in wanted)
    return next((have[language] for language in languages if language in have), LANGUAGES[0])


def catalogue(code: str) -> QTranslator:
    """Empty if its file is missing. English has one too, for its plurals."""
    translator = QTranslator()
    translator.load(str(assets.RESOURCES / "translations" / f"{code}.qm"))
    return translator


class Language:
    def __init__(self, engine: QQmlEngine) -> None:
        self._engine, self._code, self._translator = engine, "", QTranslator()

    def speak(self, chosen: str) -> bool:
        """With none chosen, it follows the system. True if that is a change."""
        system = QLocale.system()
        code = chosen or nearest(system.uiLanguages())
        if changed := code != self._code:
            self.forget()
            self._code, self._translator = code, catalogue(code)
            QCoreApplication.installTranslator(self._translator)
            # The system's way with dates and numbers holds, unless its names of months would be foreign.
            QLocale.setDefault(system if system.name()[:2] == code[:2] else QLocale(code))
            self._engine.retranslate()
        return changed

    def forget(self) -> None:
        QCoreApplication.removeTranslator(self._translator)
        QLocale.setDefault(QLocale.c())
