"""Validating what a GM typed into a model whose numbers have no bounds of their own.

`1e999999` is a valid decimal, and would stop or stall whatever next worked with it.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import InitErrorDetails

from loremaster.core.explain import Path

MOST_DIGITS = 15
_SMALLEST_EXPONENT = -60
_TOO_LONG = f"should be a number of at most {MOST_DIGITS} digits"

M = TypeVar("M", bound=BaseModel)


def validate_bounded(model: type[M], data: object) -> M:
    """As `model_validate`, and raises the same."""
    try:
        made = model.model_validate(data)
        faults = [_fault(path, number, _TOO_LONG) for path, number in _oversized(made, ())]
    except ArithmeticError:
        faults = [_fault((), data, "A number here is too large, or cannot be worked with.")]
    if faults:
        raise ValidationError.from_exception_data(model.__name__, faults)
    return made


def _fault(path: Path, value: object, words: str) -> InitErrorDetails:
    return {"type": "value_error", "loc": path, "input": value, "ctx": {"error": ValueError(words)}}


def _oversized(value: Any, path: Path) -> Iterator[tuple[Path, Decimal]]:
    if isinstance(value, int | float | Decimal):
        number = Decimal(value)
        if not (number.is_finite() and _SMALLEST_EXPONENT < number.adjusted() < MOST_DIGITS):
            yield path, number
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _oversized(item, (*path, index))
    elif isinstance(value, dict | BaseModel):
        for key, item in (value if isinstance(value, dict) else vars(value)).items():
            if item is not None and not isinstance(item, str):
                yield from _oversized(item, (*path, str(key)))
