"""Finding words for events, once, as a turn resolves.

A template writes plain text. A blank line ends a paragraph, `# ` starts the title, `## ` a
heading, and lines that start with `|` make a table. Values can never be taken for those marks.

`{{ "veterans" | rule("game.combat.skill") }}` links a phrase to its rule: once in that paragraph,
or in each cell of that table. `{{ vary("struck", "fell on") }}` picks one of its wordings.
"""

import json
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from itertools import groupby

from jinja2 import BaseLoader, Environment, StrictUndefined

from loremaster.core.amounts import show
from loremaster.core.events import ALIAS, PUBLIC, UNKNOWN, Event, Notice
from loremaster.core.names import listing, slug
from loremaster.core.story import Block, Story

# Inside a value, the marks travel as Unicode noncharacters until the layout has been read.
_HIDE = str.maketrans({"|": "\ufdd0", "#": "\ufdd1", "\n": " ", "\r": " "})
_SHOW = str.maketrans({"\ufdd0": "|", "\ufdd1": "#"})
_CITED = re.compile("\ufdd2([^\ufdd2-\ufdd4]*)\ufdd3([^\ufdd2-\ufdd4]*)\ufdd4")


class Narrator:
    def __init__(self, templates: BaseLoader, faction_names: Mapping[str, str]) -> None:
        self._environment = Environment(
            loader=templates,
            undefined=StrictUndefined,
            finalize=lambda value: _words(value).translate(_HIDE),
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
        )
        self._environment.filters.update(
            faction=partial(_faction, faction_names),
            listing=lambda items, last="and": listing([_words(item) for item in items], last),
            number=_words,
            signed=lambda number: f"+{show(number)}" if number >= 0 else f"−{show(-number)}",
            plural=_plural,
            rule=lambda phrase, id_: f"\ufdd2{id_}\ufdd3{_words(phrase)}\ufdd4",
        )
        self._environment.globals["vary"] = self._vary
        self._data: object = None
        self._salt: int | None = None
        self._pages: Counter[str] = Counter()

    def tell(self, notice: Notice) -> Story:
        event = notice.event
        data = event.model_dump(mode="json", exclude={"place", "factions"})
        self._data, self._salt = data, None
        text = self._environment.get_template(f"{event.kind}.j2").render(dict(event))
        title, blocks = _layout(text)
        return Story(
            kind=event.kind,
            section=event.section,
            page=self._page(event) if event.own_page and notice.audience == PUBLIC else "",
            title=title,
            text=blocks[0].text,
            blocks=tuple(blocks[1:]),
            place=event.place,
            factions=event.factions,
            outcome=notice.outcome,
            headline=event.headline,
            tally=event.tally(),
            data=data,
        )

    def _vary(self, *wordings: str) -> str:
        """The choice depends on nothing that the reader is not told, so it gives nothing away."""
        if self._salt is None:
            self._salt = zlib.crc32(json.dumps(self._data, sort_keys=True).encode())
        self._salt = zlib.crc32(b"next", self._salt)
        return wordings[(self._salt >> 8) % len(wordings)]

    def _page(self, event: Event) -> str:
        name = slug(f"{event.kind} {event.place}")
        self._pages[name] += 1
        return name if self._pages[name] == 1 else f"{name}-{self._pages[name]}"


def _faction(names: Mapping[str, str], id_: str | None) -> str:
    if not id_:
        return "no one"
    if id_.startswith(ALIAS):
        return id_.removeprefix(ALIAS)
    return "Persons Unknown" if id_.startswith(UNKNOWN) else names[id_]


def _words(value: object) -> str:
    return show(value) if isinstance(value, Decimal) else str(value)


def _plural(count: int | Decimal, one: str, many: str = "") -> str:
    return f"{show(count)} {one if count == 1 else many or one + 's'}"


def _layout(text: str) -> tuple[str, list[Block]]:
    title = ""
    blocks: list[Block] = []
    lines = [line.strip() for line in text.split("\n")]
    for mark, group in groupby(lines, key=_mark):
        if mark == "|":
            rows = [row[1:].removesuffix("|").split("|") for row in group]
            table = tuple(tuple(map(_clean, row)) for row in rows)
            blocks.append(Block(table=table, rules=_cited("|".join(map("|".join, rows)))))
        elif mark == "##":
            blocks.extend(Block(heading=_clean(line[2:])) for line in group)
        elif mark == "#":
            title = _clean(next(group)[1:])
        elif mark == "text":
            paragraph = " ".join(group)
            blocks.append(Block(text=_clean(paragraph), rules=_cited(paragraph)))
    return title, blocks


def _mark(line: str) -> str:
    found = re.match(r"\||##?(?= )", line)
    return found[0] if found else "text" if line else ""


def _clean(text: str) -> str:
    return " ".join(_CITED.sub(r"\2", text).split()).translate(_SHOW)


def _cited(text: str) -> dict[str, str]:
    return {_clean(phrase): id_ for id_, phrase in _CITED.findall(text) if phrase.strip()}
