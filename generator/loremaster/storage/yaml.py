"""YAML that the engine writes and reads back. For what people type, see `typed`."""

import json
import re
from collections.abc import Mapping
from typing import Any

import yaml_rs
from pydantic import BaseModel

# The library limits brackets and aliases, but indenting or dashes without end overflow its stack.
_TOO_DEEP = re.compile(r"\n[-?: \t\ufeff]{200}")
ENDLESS_WORD = re.compile(r"\b\w{1000}")
"""`load` may read one as a number that is too long for Python to print."""


def plain(model: BaseModel) -> dict[str, Any]:
    """A model as it is stored: JSON types only, and no field that is at its default."""
    return model.model_dump(mode="json", exclude_defaults=True)


def dump(data: object, comment: str = "") -> str:
    text = _checked(data) or json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    return "".join(f"# {line}\n" for line in comment.splitlines()) + text


def as_block(data: Mapping[str, object], indent: int = 0) -> str:
    """Lines of a mapping, which others with the same indent may follow."""
    text = _checked(data) or "".join(
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in data.items()
    )
    margin = " " * indent
    return margin + text[:-1].replace("\n", f"\n{margin}") + "\n"


def load(text: str) -> Any:
    """Raises ValueError, without a line number."""
    if _TOO_DEEP.search("\n" + text.replace("\r", "\n")):
        raise ValueError("nested too deep")
    try:
        return yaml_rs.loads(text, parse_datetime=False)
    except TypeError as error:
        raise ValueError("a list or a mapping is used as a name") from error


def load_if_simple(text: str) -> dict[str, Any]:
    """As `load`, for a file that a person may have edited: anything doubtful raises ValueError."""
    doubtful = ENDLESS_WORD.search(text) or re.search(r"[\[{]{4}|(^|[\s\[{,])[*&!]\S", text)
    data = None if doubtful else load(text)
    if not isinstance(data, dict):
        raise ValueError("not a plain mapping")
    return data


def _checked(data: object) -> str | None:
    """None if it would not read back: the library leaves a few strings bare, such as 0o7.

    JSON is YAML too, and has no such doubt.
    """
    text = yaml_rs.dumps(data, multiline_strings=False).removeprefix("---\n") + "\n"
    try:
        return text if load(text) == data else None
    except ValueError:
        return None
