"""A guest's connection to a table. Once it has been let in, it calls again whenever it is cut off."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket
from websockets.client import ClientProtocol
from websockets.uri import WebSocketURI

from .link import Link
from .wire import OF_THE_HOST, Wire

REDIAL_MS = 1000


class Caller(QObject):
    heard = Signal(object)
    dropped = Signal(str)
    """With why this end hung up; or empty, if it did not, and so is about to call again."""

    def __init__(self, owner: QObject, link: Link, hello: Callable[[], bytes]) -> None:
        super().__init__(owner)
        self._link, self._hello = link, hello
        self._wire: Wire | None = None
        self._redial = QTimer(self, singleShot=True, interval=REDIAL_MS)
        self._redial.timeout.connect(self.call)

    @Slot()
    def call(self) -> None:
        link, socket = self._link, QTcpSocket()
        protocol = ClientProtocol(
            WebSocketURI(False, link.host, link.port, "/table", ""), max_size=OF_THE_HOST.size
        )
        self._wire = wire = Wire(self, socket, protocol, OF_THE_HOST)
        wire.greeted.connect(self._say_hello)
        wire.heard.connect(self.heard)
        wire.closed.connect(self._lose)
        socket.setProxy(QNetworkProxy.ProxyType.NoProxy)
        socket.connectToHost(link.host, link.port)
        protocol.send_request(protocol.connect())
        wire.flush()

    def send(self, message: bytes) -> bool:
        if self._wire:
            self._wire.send(message)
        return self._wire is not None

    def hang_up(self) -> None:
        self._redial.stop()
        wire, self._wire = self._wire, None
        if wire:
            wire.cut()

    @Slot()
    def _say_hello(self) -> None:
        self.send(self._hello())

    @Slot()
    def _lose(self) -> None:
        if wire := self._wire:
            self._wire = None
            if not wire.refusal:
                self._redial.start()
            self.dropped.emit(wire.refusal or "")
