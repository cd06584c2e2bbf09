"""The orders reference's entries, read from the order classes."""

import inspect
from collections.abc import Mapping
from typing import Any, NamedTuple

from loremaster.core.names import listing
from loremaster.core.orders import STANDING, Order
from loremaster.publish.template import choices_of, schema_of
from loremaster.publish.wording import typed

_NO_REAL_LIMIT = 1_000_000
_NOUNS = {
    "array": "list",
    "boolean": "yes or no",
    "integer": "whole number",
    "number": "number",
    "object": "`name: value` lines",
    "string": "text",
}


class FieldEntry(NamedTuple):
    name: str
    kind: str
    choices: list[str]
    required: bool
    default: object
    """None if there is none."""
    about: str
    shared: bool = False
    """Whether it is one of the options that many orders have."""


class OrderEntry(NamedTuple):
    verb: str
    about: list[str]
    """Its paragraphs."""
    example: str
    fields: list[FieldEntry]


def order_entry(kind: type[Order], standing: Mapping[str, object]) -> OrderEntry:
    """`standing` holds the defaults in force for standing orders."""
    schema = schema_of(kind)
    required = schema.get("required", ())
    defaults = standing if kind.verb == STANDING else {}
    own = {name.rstrip("_") for name in inspect.get_annotations(kind)}
    fields = [
        FieldEntry(
            name,
            _kind(field, schema),
            choices_of(field, schema),
            name in required,
            None if (default := defaults.get(name, field.get("default"))) == [] else default,
            field.get("description", ""),
            name not in own,
        )
        for name, field in schema["properties"].items()
    ]
    fields.sort(key=lambda f: (f.name != kind.verb, not f.required, f.shared))
    about = inspect.cleandoc(kind.__doc__ or "").split("\n\n")
    return OrderEntry(kind.verb, about, kind.example.strip("\n"), fields)


def _kind(field: dict[str, Any], schema: dict[str, Any]) -> str:
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    if "anyOf" in field:
        kinds = [_kind(each, schema) for each in field["anyOf"] if each.get("type") != "null"]
        return listing(list(dict.fromkeys(kinds)), "or")
    if "enum" in field or "const" in field:
        return "choice"
    if "%" in field.get("pattern", ""):
        return "percentage"
    named = field.get("type", "string")
    return _NOUNS.get(named if isinstance(named, str) else named[0], "text") + _limits(field)


def _limits(field: dict[str, Any]) -> str:
    # A bound laid over a type that has one of its own keeps pydantic's name in the schema.
    least = field.get("ge", field.get("minimum", -_NO_REAL_LIMIT))
    most = field.get("le", field.get("maximum", _NO_REAL_LIMIT))
    above = field.get("gt", field.get("exclusiveMinimum"))
    low = f" from {typed(least)}" if least > -_NO_REAL_LIMIT else ""
    high = f" up to {typed(most)}" if most < _NO_REAL_LIMIT else ""
    return (low if above is None else f" above {typed(above)}") + high
