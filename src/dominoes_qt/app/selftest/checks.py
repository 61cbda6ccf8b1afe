"""Each check returns what it found, or raises. They run in order, on one window."""

from collections.abc import Callable, Iterator
from http import HTTPStatus

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleInterface, QFontDatabase, QGuiApplication
from PySide6.QtNetwork import QSslSocket

from dominoes_qt import assets, bots
from dominoes_qt.assets import PAGE_LIBRARY
from dominoes_qt.platform import sdl
from dominoes_qt.platform.input.actions import Action
from dominoes_qt.rules import Match, Seat, rules_for
from dominoes_qt.screens.common.notices import Notice
from dominoes_qt.screens.friends.hosting import GuestRow
from dominoes_qt.storage.choices import LANGUAGES
from dominoes_qt.text.language import catalogue

from .driver import Driver, FaultError, shown_within
from .virtual_pad import VirtualPad

SILENT_DRIVERS = ("disk", "dummy")
MOST_PRESSES = 500
SCREENS = (
    "Common", "Daily", "Friends", "Help", "History", "Home", "Ladder", "Learn", "Pause", "Review",
    "Settings", "Setup", "Title",
)  # fmt: skip


def window(driver: Driver) -> str:
    driver.look()
    driver.wait_until(lambda: driver.app.devices_started, "the first frame")
    picture = driver.app.window.grabWindow()
    if len({picture.pixel(x, picture.height() // 2) for x in range(picture.width())}) < 10:
        raise FaultError("it draws nothing")
    if not QFontDatabase.families() or driver.app.window.icon().pixmap(32).isNull():
        raise FaultError("it has no font, or no icon")
    renderer = driver.app.window.rendererInterface().graphicsApi().name
    return f"on {QGuiApplication.platformName()}, drawn by {renderer}"


def languages(driver: Driver) -> str:
    if missing := [code for code in LANGUAGES if catalogue(code).isEmpty()]:
        raise FaultError(f"not found: {', '.join(missing)}")
    return ", ".join(LANGUAGES)


def sound(driver: Driver) -> str:
    mixer, sdl2 = driver.app.mixer, sdl.load()
    if trouble := mixer.trouble:
        raise FaultError(trouble)
    if not mixer.effects:
        raise FaultError("no effect was found")
    names = [sdl2.SDL_GetAudioDriver(number).decode() for number in range(sdl2.SDL_GetNumAudioDrivers())]
    outputs = [name for name in names if name not in SILENT_DRIVERS]
    if not outputs:
        raise FaultError("SDL has no way to reach a loudspeaker")
    return f"{len(mixer.effects)} effects loaded, in silence; SDL can play through {', '.join(outputs)}"


def controller(driver: Driver) -> str:
    gamepad, heard = driver.app.gamepad, list[str]()
    if trouble := gamepad.trouble:
        raise FaultError(trouble)
    pad = VirtualPad(gamepad)
    gamepad.pressed.connect(lambda button: heard.append(button))
    # The window is not to act on it.
    driver.app.devices.blockSignals(True)
    pad.hold("a")
    pad.unplug()
    driver.app.devices.blockSignals(False)
    if "a" not in heard:
        raise FaultError("a press on a virtual pad did not arrive")
    return "a press on a virtual pad arrived"


def expert(driver: Driver) -> str:
    """The match is to 1, so that History has something to show."""
    app, answers = driver.app, list[object]()
    app.services.worker.ask("nets", answers.append, bots.count_nets)
    driver.wait_until(lambda: answers, "the thinking process")
    if not answers[0]:
        raise FaultError("its process or its nets did not load")
    app.services.starter.adopt(
        Match(rules_for(2, "draw", {"target": 1}), (Seat("You"), Seat("Machine", "expert")))
    )
    _play_on(driver, lambda: driver.phase == "finished")
    moves = len(app.services.current.match.hand.history)
    return f"{answers[0]} nets loaded in its own process, and a hand of {moves} moves was played"


def screens(driver: Driver) -> str:
    back = Action.BACK
    driver.choose("Coach", "Review the hand")
    driver.wait_until(lambda: driver.app.review.swings, "the coach")
    driver.choose("Details")
    driver.act(back, back, Action.ASK, back, Action.HELP, *[Action.NEXT_TAB] * 4)
    driver.choose("Something not working?")
    driver.act(back, back)
    driver.choose(
        "Pause",
        "Settings",
        "People",
        "New person",
        "ABC",
        "A",
        "Done",
        "Done",
        "Display",
        "Sound and pad",
        "Keys",
    )
    driver.act(back)
    driver.choose("Home", "History", "Head to head", "Matches")
    driver.act(Action.DOWN, Action.CONFIRM, back)
    _file_dialogs(driver)
    driver.act(back)
    driver.app.quit_guard.asked.emit()
    driver.look()
    driver.act(back)
    driver.act(back)
    driver.app.setup.begin("")
    driver.app.rule_sheet.keep("Ours")
    driver.choose("Pause", "New match", "House rules", "Done", "Rules that you have kept")
    driver.act(back)
    driver.choose("Other games", "All Fives", "Fox", "Done", "Start")
    _home(driver)
    _coming_back(driver)
    _friends(driver)
    _trains(driver)
    _other_tables(driver)
    driver.app.notices.post(Notice("A notice", "With a text."))
    driver.look()
    driver.choose("OK")
    files = sorted(path for screen in SCREENS for path in (assets.QML / "Dominoes" / screen).glob("*.qml"))
    every = [
        path.stem
        for path in files
        if path.stem not in ("SystemDialog", "OlderMatches") and "Singleton" not in path.read_text("utf-8")
    ]
    if missing := [name for name in every if name not in driver.shown]:
        raise FaultError(f"never shown: {', '.join(missing)}")
    return f"all {len(every)} screens and their parts were shown"


def _home(driver: Driver) -> None:
    """A match is begun and then put on the shelf, so that there is one to list."""
    _play_on(driver, lambda: driver.app.services.current.match.begun)
    driver.act(Action.HOME)
    driver.choose("Draw", "Start")
    driver.act(Action.SCORE_SHEET, Action.BACK, Action.HOME)
    driver.choose("Unfinished matches", "Throw some away", "Done")
    driver.act(Action.BACK)
    driver.app.store.roster.choose(*(driver.app.store.roster.keep("", name, "").id for name in "ABCDEFGH"))
    driver.choose("Somebody else", "Player 1", "Unfinished matches", "All Fives")


def _coming_back(driver: Driver) -> None:
    back = Action.BACK
    driver.act(Action.HOME)
    driver.choose("The ladder", "Play", "Pause", "Give up", "Deal again")
    driver.act(Action.HOME)
    driver.choose("The ladder")
    driver.act(back)
    driver.choose("Learn", "Shed the heavy ones", "Try it")
    driver.act(Action.HOME)
    driver.choose("Learn", "Your mistakes", "Puzzles", "Puzzle 1")
    driver.act(Action.HOME)
    driver.choose("Today’s deals", "Draw")
    _play_on(driver, lambda: driver.phase == "result")
    driver.act(Action.CONFIRM)
    driver.choose("Draw")
    driver.act(back, back, back)


def _friends(driver: Driver) -> None:
    """The host's dialogs are shown with no table behind them, since nobody has asked for a socket."""
    driver.act(Action.HOME)
    driver.choose("Play with friends", "Join a table")
    driver.act(Action.BACK)
    driver.app.hosting.wanted.emit("")
    driver.look()
    dialog = next(
        item for item in shown_within(driver.app.window.contentItem()) if hasattr(item, "guestPicked")
    )
    dialog.guestPicked.emit(GuestRow("", "A guest", "", knocking=True)._asdict())
    driver.look()
    driver.act(Action.BACK)
    driver.choose("Invite from afar…")
    driver.act(Action.BACK, Action.BACK)


def _play_on(driver: Driver, until: Callable[[], bool]) -> None:
    for _ in range(MOST_PRESSES):
        driver.wait_until(lambda: driver.phase != "thinking", "the machine's move")
        if until():
            return
        driver.act(Action.CONFIRM)
    raise FaultError("the hand did not go on")


def _trains(driver: Driver) -> None:
    driver.choose("Mexican Train", "Guided hand")
    driver.wait_until(lambda: driver.phase == "turn", "a turn")
    driver.act(Action.TELL_LINE)
    if not {"Train", "UnfoldedDialog"} <= driver.shown:
        raise FaultError("the trains were never shown")
    driver.act(Action.BACK)
    driver.app.services.starter.openTab(driver.app.services.saves.tab)


def _other_tables(driver: Driver) -> None:
    """Five-Up's, and then the guided hand of 42."""
    starter = driver.app.services.starter
    starter.adopt(Match(rules_for(2, "five-up"), (Seat("You"), Seat("Machine", "normal"))))
    driver.look()
    starter.startGuide("texas-42")
    _play_on(driver, lambda: "Contract" in driver.shown or driver.phase == "result")
    starter.openTab(driver.app.services.saves.tab)


def _file_dialogs(driver: Driver) -> None:
    """Qt's own stands in for the system's, which could not be closed from here. Then the pad's."""
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    driver.choose("Open a file")
    loaders = (
        item for item in shown_within(driver.app.window.contentItem()) if item.objectName() == "systemDialog"
    )
    dialog = next(filter(None, (loader.property("item") for loader in loaders)), None)
    if dialog is None:
        raise FaultError("the file dialog could not be loaded")
    driver.wait_until(lambda: dialog.property("visible"), "the file dialog")
    dialog.metaObject().invokeMethod(dialog, "close")
    if QGuiApplication.platformName() == "wayland":
        # After a dialog, Weston 10 gives the keyboard to no window until one is clicked or shown.
        driver.app.window.hide()
        driver.app.window.show()
    driver.act(Action.OTHER)
    driver.app.gamepad.pressed.emit("guide")
    driver.choose("Open a file")
    driver.act(Action.BACK)


def screen_reader(driver: Driver) -> str:
    driver.wait_until(lambda: driver.phase == "turn", "a turn")

    def whole_tree() -> list[str]:
        names = list(_names(QAccessible.queryAccessibleInterface(driver.app.window)))
        return names if "Table" in names and any("fit" in name or "leads" in name for name in names) else []

    driver.wait_until(whole_tree, "the table and the hand in the accessibility tree")
    return f"{len(whole_tree())} named items in the accessibility tree"


def _names(node: QAccessibleInterface) -> Iterator[str]:
    if name := node.text(QAccessible.Text.Name):
        yield name
    for child in map(node.child, range(node.childCount())):
        yield from _names(child)


def friends(driver: Driver) -> str:
    """With no socket, since nobody has asked to host."""
    from dominoes_qt.art.code import code
    from dominoes_qt.net import client, messages, page, server  # noqa: F401
    from dominoes_qt.net.seal import Seal
    from dominoes_qt.screens.friends.page_files import MADE

    answers = [
        page.answer(name, ["here"], MADE) for name in ("", "page.js", PAGE_LIBRARY.name, "lay-1.wav", *MADE)
    ]
    if answers[0].status_code != HTTPStatus.OK:
        raise FaultError(bytes(answers[0].body).decode())
    if any(answer.status_code != HTTPStatus.OK for answer in answers) or code(100, "a link").isNull():
        raise FaultError("a part of the page for browsers is missing, or there is no QR code")
    host, guest = Seal(of_the_host=True), Seal(of_the_host=False)
    host.agree(guest.public_key)
    guest.agree(host.public_key)
    if guest.open(host.close(message := messages.write("beat"))) != message:
        raise FaultError("a sealed message did not open")
    if not QSslSocket.supportsSsl():
        raise FaultError("there is no TLS, so an https link cannot be joined")
    return f"the page, its QR code and a sealed message were made, and TLS is {QSslSocket.activeBackend()}"


CHECKS = (window, languages, sound, controller, expert, screens, screen_reader, friends)
