"""The rules and orders reference: a ruleset's chapters and the pages generated beside them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from jinja2 import BaseLoader
from markupsafe import Markup
from pydantic import BaseModel

from loremaster.core.errors import LoremasterError
from loremaster.core.orders import STANDING, Order
from loremaster.publish.order_entries import order_entry
from loremaster.publish.table_rows import Notes, table_rows
from loremaster.publish.wording import book_environment, prose

STAMP = "<!-- Written by `loremaster rules`. Change the ruleset's tables or rulebook/ instead. -->"
FOLDER = "rulebook"
INDEX, ORDERS, TABLES = "index.md", "orders.md", "tables.md"
_CHAPTER = re.compile(r"\d+-([a-z0-9-]+\.md)\.j2")
_RULE_ID = re.compile(r"[a-z0-9][a-z0-9-]*(?:\.[a-z0-9-]+)+")


@dataclass(frozen=True)
class Edition:
    """A game as one campaign plays it, or by its defaults."""

    game: str
    campaign: str | None
    orders: Sequence[type[Order]]
    rules: BaseModel
    defaults: BaseModel
    notes: Notes
    chapters: Sequence[str]
    """The templates in `rulebook/`, in reading order."""


@dataclass(frozen=True)
class Rulebook:
    pages: dict[str, str]
    """Markdown by file name, in reading order."""
    anchors: dict[str, str]
    """By rule id, the page that has an anchor of that name."""

    @property
    def titles(self) -> dict[str, str]:
        return {page: _title(page, text) for page, text in self.pages.items()}


def write_rulebook(loader: BaseLoader, edition: Edition) -> Rulebook:
    environment = book_environment(loader)
    anchors: dict[str, str] = {}
    chapters: dict[str, str] = {}
    for file in edition.chapters:
        page = _page_of(file, [*chapters, INDEX, ORDERS, TABLES])
        values = {**dict(edition.rules), "rules": partial(_anchor, anchors, page)}
        chapters[page] = environment.get_template(f"{FOLDER}/{file}").render(values)

    now, defaults = (
        each.model_dump(mode="json", by_alias=True, exclude_unset=True)
        for each in (edition.rules, edition.defaults)
    )
    tables = {n: list(table_rows((n,), now[n], defaults.get(n), edition.notes)) for n in now}
    entries = [order_entry(kind, now.get(STANDING, {})) for kind in edition.orders]
    shared = {
        "game": edition.game,
        "campaign": edition.campaign,
        "chapters": {page: Markup(_title(page, text)) for page, text in chapters.items()},
        "anchors": anchors,
        "linked": partial(_linked, anchors),
        "orders": [entry for entry in entries if entry.verb != STANDING],
        "standing": next((entry for entry in entries if entry.verb == STANDING), None),
        "tables": tables,
        "changes": [v for rows in tables.values() for r in rows for v in r.values if v.changed],
    }
    index, orders, in_force = (
        environment.get_template(f"site/rules/{page}.j2").render(shared)
        for page in (INDEX, ORDERS, TABLES)
    )
    pages = {INDEX: index, **chapters, ORDERS: orders, TABLES: in_force}
    return Rulebook({page: f"{text.strip()}\n\n{STAMP}\n" for page, text in pages.items()}, anchors)


def _page_of(file: str, taken: Sequence[str]) -> str:
    named = _CHAPTER.fullmatch(file)
    if not named:
        raise LoremasterError(f"{FOLDER}/{file}: name a chapter like 10-movement.md.j2.")
    if named[1] in taken:
        raise LoremasterError(f"{FOLDER}/{file}: there is already a page {named[1]}. Rename it.")
    return named[1]


def _anchor(anchors: dict[str, str], page: str, *ids: str) -> Markup:
    for id_ in ids:
        if not _RULE_ID.fullmatch(id_):
            raise LoremasterError(f"{page}: “{id_}” should be a rule id, such as game.move.cost.")
        if id_ in anchors:
            raise LoremasterError(f"{page}: the rule {id_} is already anchored in {anchors[id_]}.")
        anchors[id_] = page
    return Markup("".join(f'<a id="{id_}"></a>' for id_ in ids))


def _linked(anchors: Mapping[str, str], note: str) -> Markup:
    """A table's comment, with each rule that it cites as a link."""

    def link(cited: re.Match[str]) -> str:
        id_ = cited[0]
        is_code = cited.string.count("`", 0, cited.start()) % 2
        return f"[{id_}]({anchors[id_]}#{id_})" if id_ in anchors and not is_code else id_

    return Markup(_RULE_ID.sub(link, str(prose(note))))


def _title(page: str, text: str) -> str:
    heading = re.search(r"^# (.+)", text, re.MULTILINE)
    return heading[1] if heading else page.removesuffix(".md").capitalize()
