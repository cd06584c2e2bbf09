"""The orders reference's entries, read from the order classes."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from loremaster.core.names import listing
from loremaster.core.orders import STANDING, Order, Shape
from loremaster.publish.orders_template import choices_of, schema_of
from loremaster.publish.wording import typed

_NO_REAL_LIMIT = 1_000_000
_NOUNS = {
    "array": "list",
    "boolean": "yes or no",
    "choice": "choice",
    "integer": "whole number",
    "number": "number",
    "object": "`name: value` lines",
    "percentage": "percentage",
    "string": "text",
}


class FieldEntry(NamedTuple):
    name: str
    shape: Shape
    kind: str
    """Its type and limits in words, which are for showing only."""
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
            _shape(field, schema),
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


def _alternatives(field: dict[str, Any], schema: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each type that a field takes, and its limits in words."""
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    if "anyOf" in field:
        for each in field["anyOf"]:
            yield from _alternatives(each, schema)
    elif "enum" in field or "const" in field:
        yield "choice", ""
    elif "%" in field.get("pattern", ""):
        yield "percentage", ""
    elif (named := field.get("type", "string")) != "null":
        yield named if isinstance(named, str) else named[0], _limits(field)


def _kind(field: dict[str, Any], schema: dict[str, Any]) -> str:
    kinds = (_NOUNS.get(name, "text") + limits for name, limits in _alternatives(field, schema))
    return listing(list(dict.fromkeys(kinds)), "or")


def _shape(field: dict[str, Any], schema: dict[str, Any]) -> Shape:
    types = {name for name, _ in _alternatives(field, schema)}
    if "object" in types:
        return "mapping"
    if "array" in types:
        return "list"
    if "string" not in types and types & {"integer", "number", "percentage"}:
        return "number"
    return "choice" if types == {"choice"} else "text"


def _limits(field: dict[str, Any]) -> str:
    # A bound laid over a type that has one of its own keeps pydantic's name in the schema.
    least = field.get("ge", field.get("minimum", -_NO_REAL_LIMIT))
    most = field.get("le", field.get("maximum", _NO_REAL_LIMIT))
    above = field.get("gt", field.get("exclusiveMinimum"))
    low = f" from {typed(least)}" if least > -_NO_REAL_LIMIT else ""
    high = f" up to {typed(most)}" if most < _NO_REAL_LIMIT else ""
    return (low if above is None else f" above {typed(above)}") + high
