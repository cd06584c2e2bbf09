"""Writing the site's source, and building it with MkDocs."""

import html
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError

MARKER = ".loremaster-site"
"""Shows that a folder was written by the engine, and so may be replaced."""
CONFIG, DOCS, THEME = "mkdocs.yml", "docs", "theme"
_RAW = re.compile(r"(?s)<!--raw-->(.*?)<!--/raw-->")
_LIFTED = re.compile(r'<div data-lifted="(\d+)"></div>')


@dataclass(frozen=True)
class Source:
    config: Path
    name: str
    address: str
    files: Iterable[tuple[str, str | bytes]]
    """By path. A later one replaces an earlier."""
    tabs: Mapping[str, Mapping[str, str]]
    """Parts of the navigation that depend on the campaign: by tab, the title of each page."""
    folders: Sequence[Path]
    """Each `site_templates/`. The first to hold an asset supplies it."""


def build(source: Source, out: Path) -> None:
    with _replacing(out) as built, tempfile.TemporaryDirectory() as scratch:
        lifted = _write(source, Path(scratch), lift=True)
        _run_mkdocs(Path(scratch, CONFIG), built)
        for page, kept in lifted.items():
            _put_back(built / page, kept)


def write_source(source: Source, out: Path) -> None:
    """A whole MkDocs project, for another builder."""
    with _replacing(out) as folder:
        _write(source, folder, lift=False)


@contextmanager
def _replacing(out: Path) -> Iterator[Path]:
    """A scratch folder, whose files take the place of those in `out` if all goes well."""
    out = out.resolve()
    if out.exists() and (not out.is_dir() or (any(out.iterdir()) and not (out / MARKER).exists())):
        raise LoremasterError(f"{out} holds other files. Choose an empty folder with --out.")
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)
        # The marker stays throughout, so that a build which is cut short can be run again.
        out.mkdir(parents=True, exist_ok=True)
        (out / MARKER).touch()
        # What a host needs beside the pages, such as .git or CNAME, stays too.
        for old in (p for p in out.iterdir() if p.name[0] != "." and p.name != "CNAME"):
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        for new in Path(scratch).iterdir():
            shutil.move(new, out / new.name)


def _write(source: Source, folder: Path, *, lift: bool) -> dict[str, Path]:
    """With `lift`, finished HTML is set aside, since Markdown would take long to pass it through.

    Returns, by built page, the file that holds its parts.
    """
    for templates in reversed(source.folders):
        for part, target in (("assets", f"{DOCS}/assets"), (THEME, THEME)):
            if (templates / part).is_dir():
                shutil.copytree(
                    templates / part,
                    folder / target,
                    dirs_exist_ok=True,
                    copy_function=shutil.copyfile,
                    ignore=shutil.ignore_patterns("*.d.ts"),
                )
    lifted = {}
    for path, content in source.files:
        file = folder / DOCS / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if lift and isinstance(content, str) and path.endswith(".md"):
            page = re.sub(r"(?<![^/])index$", "", path.removesuffix(".md")).strip("/")
            parts = _RAW.split(str(content))
            kept = lifted[f"{page}/index.html".lstrip("/")] = folder / "lifted" / path
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes("\0".join(p.replace("\0", "") for p in parts[1::2]).encode())
            parts[1::2] = (f'<div data-lifted="{n}"></div>' for n in range(len(parts) // 2))
            content = "".join(parts)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
    _write_config(source, folder / CONFIG)
    return lifted


def _put_back(page: Path, kept: Path) -> None:
    if page.is_file() and kept.stat().st_size:
        parts = kept.read_bytes().decode().split("\0")
        whole = _LIFTED.sub(lambda mark: parts[int(mark[1])], page.read_bytes().decode())
        page.write_bytes(whole.encode())


def _write_config(source: Source, file: Path) -> None:
    import yaml
    from mkdocs.exceptions import MkDocsException
    from mkdocs.utils.yaml import yaml_load

    try:
        with source.config.open("rb") as stream:
            config = yaml_load(stream)
    except MkDocsException as error:
        raise LoremasterError(f"{CONFIG}: {error}") from None
    if not isinstance(config, dict) or not isinstance(config.get("theme"), dict):
        raise LoremasterError(f"{CONFIG} has no “theme:” section. Delete it to use the engine's.")
    # The theme prints the name without escaping it.
    config |= {"site_name": html.escape(source.name), "docs_dir": DOCS, "use_directory_urls": True}
    config["theme"]["custom_dir"] = THEME
    if source.address:
        config.setdefault("site_url", source.address)
    if config.get("nav"):
        config["nav"] = _with_tabs(config["nav"], source.tabs)
    file.write_text(yaml.dump(config, sort_keys=False, allow_unicode=True), "utf-8")


def _with_tabs(nav: list[Any], tabs: Mapping[str, Mapping[str, str]]) -> list[Any]:
    """A tab takes the place of the entry that names its first page, or else goes last."""
    for name, titles in tabs.items():
        first, pages = next(iter(titles)), [{title: page} for page, title in titles.items()]
        for entry in nav:
            if isinstance(entry, dict) and list(entry.values()) == [first]:
                if pages[1:]:
                    entry[next(iter(entry))] = pages
                break
        else:
            nav = [*nav, {name: pages if pages[1:] else first}]
    return nav


def _run_mkdocs(config: Path, built: Path) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    logging.getLogger("mkdocs").setLevel(logging.WARNING)
    try:
        settings = load_config(str(config), site_dir=str(built), strict=True)
        settings.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(settings)
        finally:
            settings.plugins.on_shutdown()
    except MkDocsException as error:
        raise LoremasterError(f"MkDocs could not build the site: {error}") from None
