"""The page for phones: its four files, whatever else is asked for."""

from collections.abc import Callable

from websockets.datastructures import Headers
from websockets.http11 import Response

from dominoes_qt.assets import RESOURCES

KINDS = {"/page.css": "text/css", "/page.js": "text/javascript", "/words.json": "application/json"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' ws://{host}; img-src data:;"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def answer(path: str, host: str, words: Callable[[], bytes]) -> Response:
    """The page is the same under any code, so asking for it tells nothing. `host` is how it was reached."""
    name = path[1:] if path in KINDS else "index.html"
    body = words() if name == "words.json" else (RESOURCES / "page" / name).read_bytes()
    headers = {
        "Content-Type": f"{KINDS.get(path, 'text/html')}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY.format(host=host),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(200, "OK", Headers(headers), body)
