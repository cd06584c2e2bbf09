"""Types for the values that people type, in orders, settings and spreadsheets."""

import re
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
)
from pydantic_core import CoreSchema, core_schema

from loremaster.core.amounts import as_number, show
from loremaster.core.names import fold, listing

_MOST = 1_000_000
_TEXT: dict[str, Any] = {"type": ["string", "number"]}


class Keyword(StrEnum):
    """A fixed choice of words, read without regard to case or spacing."""

    @classmethod
    def read(cls, value: object) -> Self:
        if isinstance(value, str) and value in cls._value2member_map_:
            return cls._value2member_map_[value]  # type: ignore[return-value]
        text = {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
        for member in cls:
            if fold(member) == fold(text):
                return member
        raise ValueError(f"should be {listing([f'“{member}”' for member in cls], 'or')}")

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        members = core_schema.enum_schema(cls, list(cls), sub_type="str")
        return core_schema.no_info_before_validator_function(cls.read, members)


def read_number(value: object) -> object:
    """Accept a decimal comma and a typographic minus. Refuse a comma that may mark thousands."""
    if not isinstance(value, str):
        return value
    text = value.strip().replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        point, plain = text.replace(",", "."), text.replace(",", "")
        raise ValueError(f"could mean {point} or {plain}: write it without the comma")
    if not re.fullmatch(r"[+-]?(\d{1,12}([.,]\d{0,20})?|[.,]\d{1,20})", text):
        raise ValueError("should be a number")
    return text.replace(",", ".")


def _read_percent(value: object) -> object:
    if isinstance(value, str) and value.strip().endswith("%"):
        return read_number(value.strip().removesuffix("%"))
    number = read_number(value)
    if isinstance(number, str | float) and 0 < Decimal(number) < 1:
        raise ValueError(f"needs a % sign, as in {show(Decimal(str(number)) * 100)}%")
    return number


def _read_text(value: object) -> object:
    if isinstance(value, str | int) and not isinstance(value, bool):
        return " ".join(str(value).split())
    return value


def _read_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Text = Annotated[
    str,
    StringConstraints(min_length=1, max_length=120),
    BeforeValidator(_read_text),
    WithJsonSchema(_TEXT),
]
"""A name, on one line."""

Texts = Annotated[
    tuple[Text, ...],
    BeforeValidator(_read_list),
    WithJsonSchema({"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}),
]
"""One name or a list of them."""

Whole = Annotated[int, Field(ge=-_MOST, le=_MOST), BeforeValidator(read_number)]

Quantity = Annotated[
    Decimal,
    Field(ge=0, le=_MOST, decimal_places=2),
    BeforeValidator(read_number),
    PlainSerializer(as_number, when_used="json"),
    WithJsonSchema({"type": "number", "minimum": 0, "maximum": _MOST}),
]

Percent = Annotated[
    Decimal,
    Field(ge=0, le=100, decimal_places=2),
    BeforeValidator(_read_percent),
    PlainSerializer(lambda value: f"{show(value)}%", when_used="json"),
    WithJsonSchema({**_TEXT, "pattern": r"^\d+([.,]\d+)? ?%?$", "minimum": 0, "maximum": 100}),
]
"""`40%`, held as 40."""

Switch = Annotated[
    bool, WithJsonSchema({"enum": [True, False, "yes", "no", "Yes", "No", "on", "off"]})
]
