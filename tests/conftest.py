import os
from pathlib import Path

from hypothesis import settings

# Real QML, drawn without a screen, so that the tests run anywhere and take nobody's keyboard.
# The path is relative because a drive letter's colon would end the option.
os.environ["QT_QPA_PLATFORM"] = (
    f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('offscreen.json'))}"
)
os.environ["QT_QUICK_BACKEND"] = "software"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
