"""Orders, and what checking them finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from loremaster.core.docstrings import describe_fields
from loremaster.core.model import Frozen

STANDING = "standing"
"""The verb of the order class whose fields are written under `standing:`, outside the list."""

Shape = Literal["text", "number", "choice", "list", "mapping"]
"""What a form asks for, to fill one field of an order."""


class Source(NamedTuple):
    """Where an order came from. For messages only: it never enters a dice key or a sort."""

    number: int = 0
    """Tells one of a faction's orders from the others this turn."""
    line: int = 0
    """Its line in the file, or 0 if it is in none."""


class Order(Frozen):
    """One order. A subclass has a field named after its verb, which comes first.

    Its docstring and its fields' docstrings are shown to players, in the template and in editors.
    """

    model_config = ConfigDict(
        json_schema_extra=describe_fields,
        # `with_` is typed as `with`.
        alias_generator=lambda name: name.rstrip("_"),
        validate_by_name=True,
        serialize_by_alias=True,
    )

    verb: ClassVar[str]
    example: ClassVar[str] = ""
    """One or more list items in YAML, for the template."""

    source: SkipJsonSchema[Source] = Field(default=Source(), exclude=True)

    def written(self) -> dict[str, Any]:
        """As a player would write it: the verb first, and no defaults."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        ordered = sorted(fields.items(), key=lambda item: item[0] != self.verb)
        return {key: v[0] if isinstance(v, list) and len(v) == 1 else v for key, v in ordered}

    def describe(self) -> str:
        return "; ".join(f"{key}: {_words(value)}" for key, value in self.written().items())


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(_words, value)) if isinstance(value, list) else str(value)


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    source: Source = Source()  # noqa: RUF009  # a tuple, so safe to share
    field: str = ""
    """The field at fault, as typed, so that the message can point at its line."""
    error: bool = True
    """An error drops the order. A warning does not."""


@dataclass(frozen=True, slots=True)
class Budget:
    resource: str
    available: Decimal
    asked: Decimal
    """What the orders would cost if all were paid in full."""
    spent: Decimal
    """What they will cost, once those that cannot be paid for are trimmed."""


@dataclass(frozen=True)
class Checked:
    problems: Sequence[Problem] = ()
    budget: Sequence[Budget] = ()
