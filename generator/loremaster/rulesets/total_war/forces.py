"""Regiments and ships, as they are stored."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from loremaster.core.model import Derived, Id, Model, Name
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.standing import Standing
from loremaster.rulesets.total_war.words import Loyalty, Make, Spot, WorldId


class Prize(Model):
    """A battalion of mechs in the hands of infantry (tw.unit.captured-mechs)."""

    type: str
    make: Make = Make.INNER_SPHERE
    crewed: bool = False


class Battalion(Model):
    """Or a squadron, cluster or star of fighters (twr.clan-scale)."""

    type: str
    make: Make = Make.INNER_SPHERE
    stars: Some = 0
    marks: Some = 0
    wounds: Some = 0
    """HP lost."""
    alone: Some = 0
    """The stars that it has won since it was detached (tw.xp.detached)."""
    prize: Prize | None = None


class Hull(Model):
    type: str
    wounds: Some = 0
    """HP lost."""


class Contact(Model):
    """The engagement that a unit has fought in, until it ends (twr.engagement)."""

    engagement: Id
    began_with: list[str] = []
    """The types of its battalions then."""
    full_hp: Some = 0
    """Their HP, had they been unhurt."""


class Unit(Model):
    """A regiment, wing or galaxy; or with a hull, a ship, whose battalions are its own troops.

    Troops in space are aboard the friendly ships at the same spot: `stowage` works out which.
    """

    id: Derived = ""
    faction: Derived = ""
    name: Name
    formation: str = ""
    """The fleet or larger body that it belongs to, which orders can name."""
    world: WorldId
    at: Spot = Spot.BASE
    loyalty: Loyalty = Loyalty.RELIABLE
    hull: Hull | None = None
    battalions: list[Battalion] = []
    built: Annotated[int, Field(ge=0)] = 0
    """The turn in which it was made, or 0 if it is older than the war."""
    bondsmen: bool = False
    new_until: int = 0
    """The last turn in which it must stay where it appeared (twr.new-units)."""
    away_until: int = 0
    """The last turn in which it is travelling to `world`, and out of play."""
    no_general_until: int = 0
    parent: Id | None = None
    """The regiment that it was detached from."""
    command: Id | None = None
    """The mercenary command that it belongs to."""
    raider: bool = False
    """Whether it stayed on after a raid, and so cannot win the world (tw.raid.return)."""
    cover: str = ""
    """Whom it still passes for, after a fight stopped its raid in space (tw.raid.framing)."""
    dull_name: bool = False
    """Set by the GM, for a name such as Mech Unit 1 (twr.naming)."""
    contact: Contact | None = None
    standing: Standing = Standing()

    @property
    def tag(self) -> str:
        """`4` for a unit made in turn 4, and `B4` for bondsmen."""
        return f"{'B' if self.bondsmen else ''}{self.built or ''}"

    @model_validator(mode="after")
    def _settle(self) -> Self:
        if self.hull and not self.at.in_space:
            self.at = Spot.ORBIT
        if not (self.hull or self.battalions):
            raise ValueError("A unit needs a hull or at least one battalion.")
        return self
