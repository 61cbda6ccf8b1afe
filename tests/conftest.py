import os

from hypothesis import settings

# Real QML, drawn without a screen, so that the tests run anywhere and take nobody's keyboard.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_QUICK_BACKEND"] = "software"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
