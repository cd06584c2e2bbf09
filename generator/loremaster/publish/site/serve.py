"""Showing a built site on this machine."""

from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, which may call a script plain text.
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml", ".css": "text/css"}

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would scroll the instructions away."""


def serve(folder: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serve on this machine alone until interrupted. If `port` is busy, a free one is used."""
    handler = partial(QuietHandler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server:
        announce(f"http://127.0.0.1:{server.server_port}/")
        server.serve_forever()
