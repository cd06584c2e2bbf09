"""The docstrings under a model's fields, read only when they are wanted.

pydantic can read them as each class is defined, but that is two fifths of a ruleset's import time.
"""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel


@cache
def field_docs(model: type[BaseModel]) -> Mapping[str, str]:
    """By field name, with those that it inherits. Empty where there is no source."""
    return {
        name: inspect.cleandoc(text)
        for base in reversed(model.__mro__)
        if issubclass(base, BaseModel) and base is not BaseModel
        for name, text in _documented(base)
    }


def describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """For `json_schema_extra`."""
    docs = field_docs(model)
    for name, field in model.model_fields.items():
        if name in docs and (shown := field.alias or name) in schema["properties"]:
            schema["properties"][shown]["description"] = field.description or docs[name]


def _documented(model: type) -> Iterator[tuple[str, str]]:
    scope: ast.AST | None = _parsed(model.__module__)
    for part in model.__qualname__.replace(".<locals>", "").split("."):
        inner = getattr(scope, "body", ())
        scope = next((node for node in inner if getattr(node, "name", "") == part), None)
    for pair in pairwise(getattr(scope, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                yield name, text


@cache
def _parsed(module: str) -> ast.Module | None:
    try:
        return ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, TypeError):
        return None
