"""The commented `orders.yaml` that a player fills in, and the JSON Schema for their editor."""

import json
import textwrap
from collections import defaultdict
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
    fields: Sequence[str]
    examples: list[str]


def render_template(
    templates: Templates,
    briefing: Briefing,
    kinds: Sequence[type[Order]],
    campaign_id: str,
    password: str,
) -> str:
    offered, fields = briefing.presentation.examples, _explanations(tuple(kinds))
    return str(
        templates.render(
            "report/orders.yaml.j2",
            **vars(briefing),
            me=briefing.factions[briefing.faction],
            campaign_id=campaign_id,
            password=password,
            schema=SCHEMA_FILE,
            orders=[_help(k, offered, fields[k.verb]) for k in kinds if k.verb != STANDING],
            standing=fields.get(STANDING, []),
        )
    )


def orders_schema(kinds: Sequence[type[Order]]) -> dict[str, Any]:
    """It describes the usual spelling. `check` accepts more, and has the last word."""
    definitions: dict[str, Any] = {}
    schemas = {}
    for kind in kinds:
        schemas[kind.verb] = dict(schema_of(kind))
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
def schema_of(kind: type[Order]) -> dict[str, Any]:
    return kind.model_json_schema()


def _help(kind: type[Order], offered: Sequence[Order], fields: Sequence[str]) -> Help:
    own = next((order for order in offered if isinstance(order, kind)), None)
    examples = _as_yaml(own) if own else kind.example.splitlines()
    about = textwrap.wrap(" ".join(f"{kind.verb.upper()}. {kind.__doc__ or ''}".split()), _WIDTH)
    return Help(kind.verb, about, fields, examples)


@cache
def _explanations(kinds: tuple[type[Order], ...]) -> dict[str, list[str]]:
    """By verb, the lines on its fields. An optional field that orders share is explained once."""
    told: dict[str, str] = {}
    explanations = {}
    for kind in sorted(kinds, key=lambda kind: kind.verb != STANDING):
        schema = schema_of(kind)
        required = (kind.verb, *schema.get("required", ()))
        lines, shared = [], defaultdict(list)
        for name in sorted(schema["properties"], key=lambda n: (n != kind.verb, n not in required)):
            field = schema["properties"][name]
            words = " ".join(field.get("description", "").split())
            if (choices := choices_of(field, schema)) and "`" not in words:
                words += f" [{' | '.join(choices)}]"
            if name in required or kind.verb == STANDING:
                lines.append(f"{name}: {words}")
            elif name + words in told:
                shared[told[name + words]].append(name)
            else:
                lines.append(f"{name} (optional): {words}")
            told.setdefault(name + words, kind.verb)
        lines += [f"As under {verb.upper()}: {', '.join(each)}." for verb, each in shared.items()]
        explanations[kind.verb] = [
            part for line in lines for part in textwrap.wrap(line, 92, subsequent_indent="    ")
        ]
    return explanations


def choices_of(field: dict[str, Any], schema: dict[str, Any]) -> list[str]:
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    if True in field.get("enum", ()):
        return ["yes", "no"]
    return field.get("enum") or [
        c for each in field.get("anyOf", ()) for c in choices_of(each, schema)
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
