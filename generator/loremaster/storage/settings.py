"""The files that a GM writes: `campaign.yaml` and the seats in `players/`."""

from typing import Annotated, Any

import pyrage
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from loremaster.core.fields import Keyword, Switch, Whole
from loremaster.core.model import Frozen, Id, Name

FORMAT = 1


def public_key(text: str) -> str:
    try:
        recipient = pyrage.x25519.Recipient.from_str(text.strip())
        # A few well-formed keys cannot be sealed to. pyrage then panics, which is no Exception.
        pyrage.encrypt(b"", [recipient])
    except KeyboardInterrupt:
        raise
    except BaseException:
        raise ValueError("should be a public key, which starts with age1") from None
    return str(recipient)


def _not_secret(value: object) -> object:
    if "AGE-SECRET-KEY" in str(value).upper():
        raise ValueError(
            "This file holds a SECRET key. Make a new key, and put its public half (age1…) here."
        )
    return value


PublicKey = Annotated[str, AfterValidator(public_key)]
Login = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,39}$")]
Hours = Annotated[Whole, Field(ge=0, le=24 * 366)]
Overrides = Annotated[dict[str, Any], BeforeValidator(lambda value: value or {})]


class Person(Frozen):
    login: Login | None = None
    """On the forge."""
    key: PublicKey | None = None
    discord: Annotated[str, StringConstraints(pattern=r"^[0-9]{15,22}$")] | None = None
    """Their user id, for reminders."""

    def has_login(self, login: str) -> bool:
        return bool(self.login) and str(self.login).casefold() == login.casefold()


class GameMaster(Person):
    name: Name


class Seat(Person):
    faction: Annotated[
        Id, BeforeValidator(lambda id_: id_.lower() if isinstance(id_, str) else id_)
    ]

    _guard = model_validator(mode="before")(_not_secret)


class Trigger(Keyword):
    """What makes `advance` resolve a turn."""

    COMPLETE = "when all orders are in"
    CLOSED = "when closed"
    MANUAL = "manually"


class Schedule(Frozen):
    days_per_turn: Annotated[Whole, Field(ge=1, le=366)] = 14
    resolve: Trigger = Trigger.COMPLETE
    at_deadline: Switch = False
    grace_hours: Hours = 12
    remind_hours: Hours = 48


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
    site: str | None = None
    """The site's address, for notices."""
    bots_play_unseated: Switch = False
    hold_for: list[str] = []
    """Patterns of question keys that hold a turn instead of taking their default."""
    private_reports: dict[Id, str] = {}
    """By faction, a remote that holds its report branch in place of this one."""
    ignore_other_pull_requests: Switch = False
    """For a repository that holds more than a campaign."""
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
