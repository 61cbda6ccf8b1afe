"""The parts of packaging that need no frozen game."""

import configparser
import json
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX, MH_DYLIB, MH_MAGIC_64
from PIL import Image

import for_linux
import for_macos
import product
import pruning
from dominoes_qt import APP_ID, __version__
from product import BUILD

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it makes links and shell scripts")
CREDENTIALS = {
    "APPLE_SIGNING_IDENTITY": "Signer",
    "APPLE_ID": "id",
    "APPLE_TEAM_ID": "team",
    "APPLE_APP_PASSWORD": "secret",
}


def test_the_desktop_entry_the_icons_and_the_appstream_data_agree(tmp_path):
    (tmp_path / "bundle").mkdir()
    (tmp_path / "bundle" / "dominoes-qt").touch()
    for_linux.lay_out(tmp_path / "bundle", tmp_path / "root")
    share = tmp_path / "root" / "usr" / "share"
    about = ElementTree.parse(share / "metainfo" / f"{APP_ID}.metainfo.xml")
    assert (about.findtext("id"), about.find("releases/release").get("version")) == (APP_ID, __version__)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(share / "applications" / about.findtext("launchable"), "utf-8")
    assert (share.parent / "bin" / entry["Desktop Entry"]["Exec"].split()[0]).is_file()
    with Image.open(
        share / "icons" / "hicolor" / "48x48" / "apps" / f"{entry['Desktop Entry']['Icon']}.png"
    ) as icon:
        assert icon.size == (48, 48)


@pytest.mark.skipif(sys.platform != "linux", reason="it runs a shell")
def test_the_flatpak_manifest_installs_its_command_and_a_desktop_entry_under_its_id(tmp_path):
    manifest = json.loads((for_linux.TEMPLATES / f"{APP_ID}.json").read_text("utf-8"))
    (module,), app = manifest["modules"], tmp_path / "app"
    source = (for_linux.TEMPLATES / module["sources"][0]["path"]).resolve()
    assert source == for_linux.installed(BUILD / "linux") / "usr"
    for folder in (app, tmp_path / "bundle"):
        folder.mkdir()
    (tmp_path / "bundle" / "dominoes-qt").touch()
    for_linux.lay_out(tmp_path / "bundle", tmp_path)
    for command in module["build-commands"]:
        subprocess.run(["sh", "-c", command], cwd=tmp_path / "usr", env={"FLATPAK_DEST": app}, check=True)
    assert (app / "bin" / manifest["command"]).resolve(strict=True).is_relative_to(app)
    assert (app / "share" / "applications" / f"{manifest['id']}.desktop").is_file()


@pytest.mark.parametrize(
    ("given", "steps"),
    [
        (0, ["hdiutil create"]),
        (1, ["hdiutil create", "codesign --verify", "codesign --sign"]),
        (4, ["hdiutil create", "codesign --verify", "codesign --sign", "xcrun notarytool", "xcrun stapler"]),
    ],
)
def test_a_mac_image_is_signed_and_notarised_as_far_as_the_credentials_go(
    tmp_path, monkeypatch, given, steps
):
    """Apple's tools are stand-ins here, so this shows only what is asked of them."""
    for tool in ("hdiutil", "codesign", "xcrun"):
        (tmp_path / tool).write_text(f'#!/bin/sh\necho {tool} "$1" >> {tmp_path}/calls\n')
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(product, "DIST", tmp_path / "dist")
    for number, (name, value) in enumerate(CREDENTIALS.items()):
        monkeypatch.setenv(name, value if number < given else "")
    resources = tmp_path / "Dominoes.app" / "Contents" / "Resources"
    resources.mkdir(parents=True)
    (resources / product.NOTICES).touch()
    for_macos.wrap(tmp_path)
    assert (tmp_path / "calls").read_text().splitlines() == steps
    assert {path.name for path in (tmp_path / "dmg").iterdir()} == {
        "Applications",
        "Dominoes.app",
        product.NOTICES,
    }


@pytest.mark.parametrize(
    ("kept", "dropped"),
    [
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", "PySide6/Qt/lib/QtSql.framework/QtSql"),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "PySide6/Qt/plugins/platforms/libqminimal.dylib"),
        ("PySide6/Qt6QmlModels.dll", "PySide6/Qt6QuickControls2Material.dll"),
        ("PySide6/qml/QtQuick/Window/qmldir", "PySide6/qml/QtQuick/Controls/Material/qmldir"),
        ("sdl2dll/dll/SDL2_mixer.framework/SDL2_mixer", "sdl2dll/dll/SDL2_ttf.framework/SDL2_ttf"),
    ],
)
def test_pruning_knows_the_names_that_other_systems_use(kept, dropped):
    assert (pruning.is_needed(kept), pruning.is_needed(dropped)) == (True, False)


def binary(path, major, minor, command=LC_BUILD_VERSION):
    """The least that a Mac would take for a library."""
    version = major << 16 | minor << 8
    fields = (
        (command, 24, 1, version, version, 0) if command == LC_BUILD_VERSION else (command, 16, version, 0)
    )
    load = struct.pack(f"<{len(fields)}I", *fields)
    path.write_bytes(struct.pack("<8I", MH_MAGIC_64, 0x0100000C, 0, MH_DYLIB, 1, len(load), 0, 0) + load)
    return path


def test_a_mac_app_asks_for_the_system_that_its_neediest_binary_does(tmp_path):
    files = [binary(tmp_path / "sdl", 10, 11, LC_VERSION_MIN_MACOSX), product.ICON]
    assert for_macos.info_plist(files)["LSMinimumSystemVersion"] == "10.11"
    files += [binary(tmp_path / "qt", 14, 4), binary(tmp_path / "numpy", 14, 0)]
    assert for_macos.info_plist(files)["LSMinimumSystemVersion"] == "14.4"
    with pytest.raises(SystemExit, match=r"pyside needs macOS 26\.0, but the download must run on 15"):
        for_macos.info_plist([*files, binary(tmp_path / "pyside", 26, 0)])
