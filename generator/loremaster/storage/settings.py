"""The files that a GM writes: `campaign.yaml` and the seats in `players/`."""

from typing import Annotated, Any

import pyrage
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from loremaster.core.fields import Whole
from loremaster.core.model import Frozen, Id, Name

FORMAT = 1


def _public_key(text: str) -> str:
    try:
        return str(pyrage.x25519.Recipient.from_str(text.strip()))
    except pyrage.RecipientError:
        raise ValueError("should be a public key, which starts with age1") from None


def _not_secret(value: object) -> object:
    if "AGE-SECRET-KEY" in str(value).upper():
        raise ValueError(
            "This file holds a SECRET key. Make a new key, and put its public half (age1…) here."
        )
    return value


PublicKey = Annotated[str, AfterValidator(_public_key)]
Overrides = Annotated[dict[str, Any], BeforeValidator(lambda value: value or {})]


class Person(Frozen):
    login: str | None = None
    """On the forge."""
    key: PublicKey | None = None


class GameMaster(Person):
    name: Name


class Seat(Person):
    faction: Annotated[
        Id, BeforeValidator(lambda id_: id_.lower() if isinstance(id_, str) else id_)
    ]

    _guard = model_validator(mode="before")(_not_secret)


class Schedule(Frozen):
    days_per_turn: Annotated[Whole, Field(ge=1, le=366)] = 14


class Settings(Frozen):
    format: int
    id: Id
    """What orders call the campaign. It never changes."""
    name: Name
    ruleset: str
    key: PublicKey | None = None
    """The campaign's own key, which CI holds. An open campaign has none."""
    gms: list[GameMaster] = []
    schedule: Schedule = Schedule()
    options: Overrides = {}
    tables: Overrides = {}

    _guard = model_validator(mode="before")(_not_secret)

    @property
    def overrides(self) -> dict[str, Any]:
        """Everything that changes the ruleset's tables, of which `options` is one."""
        return {**self.tables, "options": self.options} if self.options else self.tables

    @property
    def gm_keys(self) -> list[str]:
        return [key for key in (self.key, *(gm.key for gm in self.gms)) if key]
