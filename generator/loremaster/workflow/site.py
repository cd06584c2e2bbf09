"""Putting the public site together, from the engine's pages, the rulebook and the GM's own."""

import html
import json
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.publish.markup import Templates
from loremaster.publish.orders_template import SCHEMA_FILE, orders_schema
from loremaster.publish.site import build
from loremaster.publish.site.pages import File, Pages
from loremaster.storage.bundled import bundled
from loremaster.storage.text import decode
from loremaster.workflow.desk import desk_files
from loremaster.workflow.position import engine_of
from loremaster.workflow.public import gather, without_keys
from loremaster.workflow.rulebook import rulebook_of
from loremaster.workflow.templates import page_templates, template_folders

RULES = "rules"
"""The folder of the site that holds the rulebook."""
OWN_PAGES = "pages"


def build_site(
    root: Path,
    out: Path | None = None,
    warn: Callable[[str], None] = lambda _: None,
    *,
    source_only: bool = False,
) -> Path:
    campaign = without_keys(root)
    engine, book = engine_of(campaign), rulebook_of(campaign.settings.ruleset, campaign)
    rules = {id_: f"{RULES}/{Path(page).stem}/#{id_}" for id_, page in book.anchors.items()}
    public = gather(campaign, engine, rules, warn)
    pages = Pages(Templates(page_templates(campaign.root)), public)
    own = dict(_own_pages(campaign.root / "site_templates" / OWN_PAGES, pages))
    config = campaign.root / build.CONFIG
    source = build.Source(
        config=config if config.is_file() else bundled() / config.name,
        name=public.name,
        address=public.address,
        files=chain(
            pages.files(),
            desk_files(campaign, engine, public),
            [(SCHEMA_FILE, json.dumps(orders_schema(engine.ruleset.orders), indent=1))],
            ((f"{RULES}/{page}", text) for page, text in book.pages.items()),
            own.items(),
        ),
        tabs={"Rules": {f"{RULES}/{page}": title for page, title in book.titles.items()}}
        | _own_tabs(own),
        folders=template_folders(campaign.root),
    )
    out = out or campaign.root / "site"
    (build.write_source if source_only else build.build)(source, out)
    return out


def _own_pages(folder: Path, pages: Pages) -> Iterator[File]:
    """Markdown is taken as it is, `.md.j2` is a template, and any other file is copied."""
    for file in sorted(each for each in folder.rglob("*") if each.is_file()):
        path = file.relative_to(folder).as_posix()
        if path.endswith(".md.j2"):
            yield pages.render(f"{OWN_PAGES}/{path}", path.removesuffix(".j2"))
        elif path.endswith(".md"):
            try:
                yield path, decode(file.read_bytes())
            except LoremasterError as error:
                raise LoremasterError(f"{file}: {error}") from None
        else:
            yield path, file.read_bytes()


def _own_tabs(own: dict[str, str | bytes]) -> dict[str, dict[str, str]]:
    """A page is a tab, and a folder is a tab that lists its pages."""
    tabs: dict[str, dict[str, str]] = {}
    for path in sorted(own, key=lambda path: (not path.endswith("index.md"), path)):
        if path.endswith(".md"):
            heading = re.search(r"(?m)^# (.+)", str(own[path]))
            title = heading[1].strip() if heading else _named(Path(path).stem)
            folder = path.partition("/")[0] if "/" in path else ""
            tabs.setdefault(_named(folder) or title, {})[path] = title
    return {(f"{n} (house)" if n == "Rules" else n): pages for n, pages in tabs.items()}


def _named(stem: str) -> str:
    return html.escape(stem.replace("-", " ").capitalize())
