"""A cell's value as text."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from loremaster.core.names import fold
from loremaster.storage import typed

Lines = Sequence[Sequence[str]]
REMARKS = ("note", "notes", "comment", "comments", "remarks")
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum")
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
Value = str | int | float
_DEEPEST = 40
_DASHES = ("-", "–", "—")
# What a cell cannot hold, or would hold differently from how it looks.
UNSAFE = re.compile(r"[^\S ]|(?<= ) |_(?=x[0-9A-Fa-f]{4}_)|[\x7f-\x9f\u200b\ufeff\ufffe\uffff]")


class Spoilt(str):
    """A cell that the spreadsheet has made into an error or a date."""

    why = ""


class Number(str):
    """A cell that holds a number, and so has lost any leading zeros."""


def cell_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type in ("e", "d"):
        spoilt = Spoilt(str(value).removesuffix(" 00:00:00"))
        spoilt.why = (
            "is a formula's error"
            if cell.data_type == "e"
            else "has been turned into a date. Format the cell as text, and type it again"
        )
        return spoilt
    if cell.data_type == "n" and "%" in (cell.number_format or ""):
        return f"{as_text(value * 100.0)}%"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return Number(as_text(value)) if cell.data_type == "n" else as_text(value)


def tidy(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())


def heading_of(cell: str) -> str:
    """Folded. A remark in brackets, as in “x (light years)”, is no part of a heading."""
    return fold(re.sub(r"(?<=.)[(\[][^(\[]*[)\]]$", "", cell[:200]))


def is_total(values: Sequence[str]) -> bool:
    label, *sums = values
    return fold(label) in _TOTALS and not any(letter.isalpha() for letter in "".join(sums))


def is_empty(text: str) -> bool:
    return not text or text in _DASHES


def as_json(data: Any) -> str:
    text = json.dumps(data, ensure_ascii=False)
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def structure(text: str) -> Any:
    """JSON, or YAML that may lack its outer braces. Raises ValueError."""
    with suppress(ValueError, RecursionError):
        data = json.loads(text)
        if _is_sound(data, _DEEPEST):
            return data
    text = text.replace("“", '"').replace("”", '"')
    bare = "\n" not in text and ":" in text and not text.startswith(("{", "[", "- "))
    try:
        return typed.parse(f"{{{text}}}" if bare else text).data
    except typed.UnreadableError as error:
        raise ValueError(f"cannot be read. {error.reason}") from None


def _is_sound(data: Any, depth: int) -> bool:
    """JSON can nest without end, and hold half of an emoji, which no file can."""
    if isinstance(data, list | dict):
        items = [*data, *data.values()] if isinstance(data, dict) else data
        return depth > 0 and all(_is_sound(item, depth - 1) for item in items)
    return not (isinstance(data, str) and re.search(r"[\ud800-\udfff]", data))


def as_text(value: object) -> str:
    """A cell's value as it shows. Spreadsheets keep 15 digits, and sums blur the last of them."""
    if isinstance(value, float):
        return f"{Decimal(f'{value:.14g}'):f}"
    return "" if value is None else str(value).strip()


def complaint(heading: str, text: str, why: str) -> str:
    shown = tidy(text)
    shown = shown if len(shown) <= 60 else f"{shown[:60]}…"
    return f"the {heading} “{shown}” {why}{'' if why.endswith(('.', '?')) else '.'}"
