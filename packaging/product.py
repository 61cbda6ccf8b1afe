"""What every package says of the game, and where the build puts things."""

import platform
import runpy
import tomllib
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[1]
HERE, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"

_package = runpy.run_path(str(ROOT / "src" / "dominoes_qt" / "__init__.py"))
VERSION: str = _package["__version__"]
APP_ID: str = _package["APP_ID"]
SUMMARY: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]
NAME, COMMAND, AUTHORS = "Dominoes", "dominoes-qt", "The Dominoes authors"
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line)
ICON = ROOT / "resources" / "icon.png"
NOTICES = "THIRD-PARTY-NOTICES.txt"


def download(system: str, ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"{COMMAND}-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def filled_in(template: Path, **more: object) -> str:
    facts = {"version": VERSION, "app_id": APP_ID, "summary": SUMMARY, "authors": AUTHORS}
    return Template(template.read_text("utf-8")).substitute(facts | more)
