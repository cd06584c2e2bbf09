"""Validation errors in plain words."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from loremaster.core.names import did_you_mean, listing

Path = tuple[str | int, ...]

_SHOULD_BE = {
    "bool": "yes or no",
    "decimal": "a number",
    "dict": "a set of “name: value” lines",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "model": "a set of “name: value” lines",
    "tuple": "a list",
}
# By a telling part of the pattern.
_FORMS = {
    "a-z0-9-": "should be an id, in lower-case letters, digits and hyphens",
    "#": 'should be a colour in quotes, such as "#CC3333"',
    "0-9._-": "should be a login, in letters, digits and hyphens",
    "{15,22}": "should be a Discord user id, which is a long number",
    "x00": "should be text on one line",
}


class Fault(NamedTuple):
    path: Path
    message: str


def explain(error: ValidationError, model: type[BaseModel]) -> list[Fault]:
    """One sentence for each fault, with where in the data it lies."""
    return [Fault(each["loc"], _sentence(each, model)) for each in error.errors()]


def typed_names(model: type[BaseModel]) -> list[str]:
    """A model's fields as people write them."""
    return [field.alias or name for name, field in model.model_fields.items() if not field.exclude]


def _sentence(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, value = error["type"], error["input"]
    words = [part for part in error["loc"] if isinstance(part, str) and "[" not in part]
    name = f"“{words[-1][:60]}”" if words else "This"
    if kind == "missing":
        return f"{name} is missing."
    if kind == "extra_forbidden":
        known = _fields_at(model, error["loc"][:-1])
        hint = did_you_mean(words[-1], known) if words else ""
        return f"{name} is not known here." + (hint or f" Use {listing(known, 'or')}.")
    if kind == "value_error" and not words:
        return error["msg"].removeprefix("Value error, ")
    if value in ("", None):
        return f"{name} needs a value."
    given = f", not “{str(value)[:60]}”" if isinstance(value, str | int | float) else ""
    if kind == "value_error":
        return f"{name} is “{str(value)[:60]}”, but {error['msg'].removeprefix('Value error, ')}."
    return f"{name} {_complaint(error)}{given}."


def _complaint(error: ErrorDetails) -> str:
    kind = error["type"]
    subject, _, problem = kind.partition("_")
    if kind == "string_type":
        return "should be one piece of text (put a name in quotes if it has a colon or brackets)"
    if kind == "string_pattern_mismatch":
        pattern = error["ctx"]["pattern"]
        return next((v for k, v in _FORMS.items() if k in pattern), f"should match {pattern}")
    if subject in _SHOULD_BE and problem in ("type", "parsing", "from_float"):
        return f"should be {_SHOULD_BE[subject]}"
    _, should, rest = error["msg"].partition("should")
    return (should + rest.removesuffix(" after validation, not 0")) or f"is wrong: {error['msg']}"


def _fields_at(model: type[BaseModel], path: Path) -> list[str]:
    for part in path:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_models_in([model.model_fields[part].annotation]), model)
    return typed_names(model)


def _models_in(annotations: Iterable[Any]) -> Iterator[type[BaseModel]]:
    for annotation in annotations:
        if inner := get_args(annotation):
            yield from _models_in(inner)
        elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
            yield annotation
