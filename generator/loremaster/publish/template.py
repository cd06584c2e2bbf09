"""The commented `orders.yaml` that a player fills in, and the JSON Schema for their editor."""

import json
import textwrap
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from loremaster.core.orders import STANDING, Order
from loremaster.publish.markup import Templates
from loremaster.publish.report import Briefing

SCHEMA_FILE = "orders.schema.json"
_WIDTH = 96


class Help(NamedTuple):
    verb: str
    about: list[str]
    fields: list[str]
    examples: list[str]


def render_template(
    templates: Templates,
    briefing: Briefing,
    kinds: Sequence[type[Order]],
    campaign_id: str,
    password: str,
) -> str:
    menu = briefing.presentation.menu
    return str(
        templates.render(
            "report/orders.yaml.j2",
            **vars(briefing),
            me=briefing.factions[briefing.faction],
            campaign_id=campaign_id,
            password=password,
            schema=SCHEMA_FILE,
            orders=[_help(kind, kinds, menu) for kind in kinds if kind.verb != STANDING],
            standing=[line for k in kinds if k.verb == STANDING for line in _fields(k, ())],
        )
    )


def orders_schema(kinds: Sequence[type[Order]]) -> dict[str, Any]:
    """It describes the usual spelling. `check` accepts more, and has the last word."""
    definitions: dict[str, Any] = {}
    schemas = {}
    for kind in kinds:
        schemas[kind.verb] = dict(_schema(kind))
        definitions |= schemas[kind.verb].pop("$defs", {})
    standing = schemas.pop(STANDING, {"type": "object", "additionalProperties": False})
    text = {"type": ["string", "number"]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Loremaster orders",
        "type": "object",
        "required": ["campaign", "faction", "turn", "password"],
        "additionalProperties": False,
        "properties": {
            "format": {"const": 1},
            "campaign": text,
            "faction": text,
            "turn": {"type": "integer"},
            "password": text,
            "orders": {"type": ["array", "null"], "items": {"anyOf": list(schemas.values())}},
            STANDING: {**standing, "type": ["object", "null"]},
        },
        "$defs": definitions,
    }


@cache
def _schema(kind: type[Order]) -> dict[str, Any]:
    return kind.model_json_schema()


def _help(kind: type[Order], kinds: Sequence[type[Order]], menu: Sequence[Order]) -> Help:
    # Standing orders that an order can also carry are explained once, under `standing:`.
    shared = tuple(name for k in kinds if k.verb == STANDING for name in _schema(k)["properties"])
    own = next((order for order in menu if isinstance(order, kind)), None)
    examples = _as_yaml(own) if own else kind.example.splitlines()
    about = textwrap.wrap(" ".join(f"{kind.verb.upper()}. {kind.__doc__ or ''}".split()), _WIDTH)
    return Help(kind.verb, about, _fields(kind, shared), examples)


@cache
def _fields(kind: type[Order], shared: tuple[str, ...]) -> list[str]:
    schema = _schema(kind)
    required = schema.get("required", ())
    fields = schema["properties"]
    names = sorted(fields, key=lambda n: (n != kind.verb, n not in required, "repeat" in n))
    lines = []
    for name in (name for name in names if name not in shared):
        words = " ".join(fields[name].get("description", "").split())
        choices = _choices(fields[name], schema)
        words += f" [{' | '.join(choices)}]" if choices else ""
        optional = "" if name in required or kind.verb == STANDING else " (optional)"
        lines += textwrap.wrap(f"{name}{optional}: {words}", _WIDTH - 2, subsequent_indent="    ")
    if borrowed := [name for name in names if name in shared]:
        also = f"Also these standing orders: {', '.join(borrowed)}."
        lines += textwrap.wrap(also, _WIDTH - 2, subsequent_indent="    ")
    return lines


def _choices(field: dict[str, Any], schema: dict[str, Any]) -> list[str]:
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    if True in field.get("enum", ()):
        return ["yes", "no"]
    return field.get("enum") or [
        c for each in field.get("anyOf", ()) for c in _choices(each, schema)
    ]


def _as_yaml(order: Order) -> list[str]:
    lines = [f"{key}: {_flow(value)}" for key, value in order.written().items()]
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


def _flow(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(value)
    is_safe = text[:1].isalnum() and text != "null" and not set(text) & set(":#,[]{}")
    return text if is_safe else json.dumps(text, ensure_ascii=False)
