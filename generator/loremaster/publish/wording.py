"""How the rulebook prints values. Each filter escapes what it is given, and returns Markdown."""

import re
from collections.abc import Iterable, Sized
from decimal import Decimal

from jinja2 import BaseLoader, Environment, Undefined
from markupsafe import Markup

from loremaster.core import names
from loremaster.core.amounts import cents, show
from loremaster.publish.markup import as_markdown, template_environment

_SAFE_IN_BACKTICKS = re.compile(r"(?! )[\w %+.,:/'\[\]-]+(?<! )")
_GROUPED_FROM = 10_000


def book_environment(loader: BaseLoader) -> Environment:
    environment = template_environment(loader, finalize=words)
    environment.filters.update(
        code=code, counted=counted, listing=listing, percent=percent, prose=prose, cells=cells
    )
    environment.filters.update(cents=cents, signed=signed)
    environment.globals["columns"] = columns
    return environment


def typed(value: object) -> str:
    """As it would be typed in a YAML file. Not escaped."""
    if isinstance(value, Undefined):
        return str(value)  # Raises, naming the variable.
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float | Decimal):
        return show(Decimal(str(value)))
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(typed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {typed(each)}" for key, each in value.items()) + "}"
    return "null" if value is None else str(value)


def words(value: object) -> Markup:
    """What `{{ value }}` prints: 0.25, −2, 15,000, yes, or text that stays text."""
    if isinstance(value, Markup):
        return value
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        number = Decimal(typed(value))
        digits = f"{number:,f}" if abs(number) >= _GROUPED_FROM else f"{number:f}"
        return Markup(digits.replace("-", "−"))
    if isinstance(value, list | tuple):
        return listing(value)
    return Markup(as_markdown("none" if value is None else typed(value)))


def code(value: object) -> Markup:
    """Backticks show character references as they stand, so odd text goes in a tag instead."""
    text = typed(value)
    if _SAFE_IN_BACKTICKS.fullmatch(text):
        return Markup(f"`{text}`")
    return Markup(f"<code>{as_markdown(text)}</code>")


def counted(number: Decimal | int, noun: str, plural: str = "") -> Markup:
    """`1 turn`, `5 hexes`."""
    plural = plural or noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")
    return Markup(f"{words(number)} {words(noun if number == 1 else plural)}")


def percent(share: Decimal) -> Markup:
    """0.75 as `75%`."""
    return Markup(f"{words(share * 100)}%")


def signed(number: Decimal | int) -> Markup:
    return Markup(f"{'+' if number >= 0 else ''}{words(number)}")


def columns(items: Sized) -> Markup:
    """The rule under a table's headings, for one column to each item."""
    return Markup("---|" * len(items))


def listing(items: Iterable[object], last: str = "and") -> Markup:
    return Markup(names.listing([words(item) for item in items], last) or "none")


def cells(items: Iterable[object], between: str = " | ") -> Markup:
    """Part of a table's row."""
    return Markup(between.join(map(words, items)))


def prose(text: str) -> Markup:
    """A ruleset's own docstring or comment, on one line, keeping its backticks."""
    parts = " ".join(text.split()).split("`")
    return Markup("".join(code(p) if n % 2 else _plain(p) for n, p in enumerate(parts)))


def _plain(text: str) -> str:
    return re.sub(r"[\\*\[\]{}<>|&]", lambda mark: f"&#{ord(mark[0])};", text)
