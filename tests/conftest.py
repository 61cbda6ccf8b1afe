import os
from pathlib import Path

from hypothesis import settings

# Real QML, drawn without a screen, so that the tests run anywhere and take nobody's keyboard.
# The path is relative because a drive letter's colon would end the option.
os.environ["QT_QPA_PLATFORM"] = (
    f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('offscreen.json'))}"
)
os.environ["QT_QUICK_BACKEND"] = "software"
# A slot without @Slot gets a meta-object for its instance, which QML's caches outlive. Make that a warning.
os.environ["QT_LOGGING_RULES"] = "qt.pyside.libpyside.warning=true"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
