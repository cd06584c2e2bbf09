"""Treaties, deals and each faction's diplomatic papers, as they are stored."""

from typing import Self

from pydantic import model_validator

from loremaster.core.amounts import ZERO, Count, Stock
from loremaster.core.model import Id, Model
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import FactionId, Make, Pact, WorldId


class Agreement(Model):
    parties: tuple[FactionId, FactionId]
    """In an offer, the one that made it comes first."""
    signed: int = 0
    """The turn in which it was signed or offered, or 0 if it is older than the war."""
    signed_at: list[WorldId] = []
    """Where raiders could find its papers. With none, at both capitals (twr.raid-intel)."""

    def other(self, party: str) -> str:
        return self.parties[1] if self.parties[0] == party else self.parties[0]

    @model_validator(mode="after")
    def _two_sides(self) -> Self:
        if self.parties[0] == self.parties[1]:
            raise ValueError("A treaty or a deal needs two different parties.")
        return self


class Treaty(Agreement):
    kind: Pact
    secret: bool = False


class Due(Model):
    """What one party hands over in each instalment of a deal."""

    credits: Stock = ZERO
    goods: str = ""
    """A type of battalion, squadron or dropship."""
    make: Make = Make.INNER_SPHERE
    count: Count = 1
    depot: WorldId | None = None
    """Where the goods are taken from. With none, from its home world."""


class Deal(Agreement):
    """Known only to its parties and the GM."""

    dues: dict[FactionId, Due] = {}
    """By the party that owes it."""
    instalments: Some = 1
    """How many are left, at one a turn."""
    terms: str = ""
    """Whatever else was agreed, for the GM to enforce."""

    @model_validator(mode="after")
    def _owed_by_parties(self) -> Self:
        if self.dues.keys() - set(self.parties):
            raise ValueError("Only the two parties to a deal can have dues under it.")
        return self


class Chancery(Model):
    """A faction's own."""

    hiring_ban: bool = False
    """Whether ComStar bars it from hiring mercenaries."""
    stakes: dict[FactionId, Stock] = {}
    """By trade partner, what it has invested."""
    offers: dict[Id, Treaty] = {}
    """The treaties that it has offered, and that are still open."""
    proposals: dict[Id, Deal] = {}
    """The same for deals."""
    silenced: dict[FactionId, int] = {}
    """By realm, the last turn in which it has no ambassador there."""
    last_heard: Some = 0
    """The last turn for which it sent orders."""
    absent: bool = False
    """Whether it is out of contact, and so can sign nothing."""
    npc: bool = False
    """Whether the GM runs it, so that it is never counted absent."""


class Dispatches(Model):
    """What others have sent it, and the deals that bind it."""

    offers: list[Treaty] = []
    proposals: dict[Id, Deal] = {}
    deals: dict[Id, Deal] = {}
