"""Building the pages into a site with MkDocs, and serving it."""

import html
import logging
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError

MARKER = ".loremaster-site"
"""Shows that a folder is a built site, and so may be replaced."""

Tabs = Mapping[str, Mapping[str, str]]
"""Parts of the navigation that depend on the game: by tab, the title of each page."""


def build(
    config: Path,
    name: str,
    pages: Mapping[str, str],
    tabs: Tabs,
    assets: Sequence[Path],
    out: Path,
) -> None:
    """Of the folders in `assets`, the first to hold a file supplies it."""
    out = out.resolve()
    if out.exists() and (not out.is_dir() or (any(out.iterdir()) and not (out / MARKER).exists())):
        raise LoremasterError(f"{out} holds other files. Choose an empty folder with --out.")
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        for folder in reversed([folder for folder in assets if folder.is_dir()]):
            shutil.copytree(
                folder, source / "assets", dirs_exist_ok=True, copy_function=shutil.copyfile
            )
        for path, text in pages.items():
            (source / path).parent.mkdir(parents=True, exist_ok=True)
            (source / path).write_text(text, "utf-8")
        _run_mkdocs(config, name, tabs, source, built)
        # The marker stays throughout, so that a build which is cut short can be run again.
        out.mkdir(parents=True, exist_ok=True)
        (out / MARKER).touch()
        # What a host needs beside the pages, such as .git or CNAME, stays too.
        for old in (p for p in out.iterdir() if p.name[0] != "." and p.name != "CNAME"):
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        shutil.copytree(built, out, dirs_exist_ok=True)


def serve(folder: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serve on this machine alone until interrupted. If `port` is busy, a free one is used."""
    handler = partial(_QuietHandler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server:
        announce(f"http://127.0.0.1:{server.server_port}/")
        server.serve_forever()


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would scroll the instructions away."""


def _with_tabs(nav: list[Any], tabs: Tabs) -> list[Any]:
    """A tab takes the place of the entry that names its first page, or else goes last."""
    for name, titles in tabs.items():
        first, pages = next(iter(titles)), [{title: page} for page, title in titles.items()]
        for entry in nav:
            if isinstance(entry, dict) and list(entry.values()) == [first]:
                entry[next(iter(entry))] = pages
                break
        else:
            nav = [*nav, {name: pages}]
    return nav


def _run_mkdocs(config: Path, name: str, tabs: Tabs, source: Path, built: Path) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    logging.getLogger("mkdocs").setLevel(logging.WARNING)
    try:
        settings = load_config(
            str(config),
            # The theme prints this one without escaping it.
            site_name=html.escape(name),
            docs_dir=str(source),
            site_dir=str(built),
            strict=True,
        )
        if settings.nav:
            settings.nav = _with_tabs(settings.nav, tabs)
        settings.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(settings)
        finally:
            settings.plugins.on_shutdown()
    except MkDocsException as error:
        raise LoremasterError(f"MkDocs could not build the site: {error}") from None
