"""Base classes for rules, state and views."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

# Ids become file and branch names, so they are lower case and safe on every system.
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,63}$")]
Name = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]+$", max_length=120)]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9A-Fa-f]{6}$")]

Derived = Annotated[str, Field(exclude=True)]
"""Known from where the thing is filed, so it is filled in on loading and never stored."""

T = TypeVar("T")

FOLDER = "folder"
Folder = Annotated[dict[Id, T], FOLDER]
"""A field of a state or view that is stored as one file per entry: `<field>/<id>.yaml`."""


class Model(BaseModel):
    """State: mutable while a turn resolves, and strict about unknown fields."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Frozen(Model):
    model_config = ConfigDict(frozen=True)


class Faction(Model):
    """What the rest of the engine needs to know of any game's faction."""

    name: Name
    colour: Colour


class Position(Model):
    """The base of every state and view.

    A subclass also declares `factions: Folder[...]`, holding its own kind of `Faction`.
    """

    turn: int
    """The turn that is open for orders."""


def factions_of(position: Position) -> dict[str, Faction]:
    factions: dict[str, Faction] = vars(position)["factions"]
    return factions


def folders_of(kind: type[Position]) -> list[str]:
    return [name for name, field in kind.model_fields.items() if FOLDER in field.metadata]
