"""This chapter's part of the state."""

from typing import Self

from pydantic import model_validator

from loremaster.core.amounts import ZERO, Count, Stock
from loremaster.core.model import Id, Model
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.missions import LONG, ON_PEOPLE, Mission
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import FactionId, WorldId


class Operation(Model):
    """Cells on a mission."""

    mission: Mission
    world: WorldId | None = None
    """Where it is aimed."""
    against: FactionId | None = None
    """Whose world, general or leader it is aimed at."""
    unit: str = ""
    """The name of the general's regiment."""
    cells: Count = 1
    """How many cells it ties up."""
    paid: Stock = ZERO
    """What is returned if it is called off."""
    due: int = 0
    """The turn in which it ends."""

    @model_validator(mode="after")
    def _aimed(self) -> Self:
        if self.mission in ON_PEOPLE and not self.against:
            raise ValueError(f"The mission “{self.mission}” needs “against”.")
        if self.mission not in ON_PEOPLE and not self.world:
            raise ValueError(f"The mission “{self.mission}” needs “world”.")
        return self


class Agency(Model):
    """A faction's intelligence service."""

    cells: Some = 0
    """How many intelligence cells it has, busy or not."""
    operations: dict[Id, Operation] = {}
    """Its long missions, and the cells that are with a rebellion."""

    @property
    def idle(self) -> int:
        return self.cells - sum(each.cells for each in self.operations.values())

    @model_validator(mode="after")
    def _lasting(self) -> Self:
        for each in self.operations.values():
            if each.mission not in (*LONG, Mission.INCITE):
                raise ValueError(f"The mission “{each.mission}” does not last beyond a turn.")
        return self


class Turncoat(Model):
    """A unit that secretly serves another faction."""

    unit: Id
    """Its id."""
    master: FactionId
    """Whom it serves."""
    governor: WorldId | None = None
    """The world whose governor turned it. Empty if its general was replaced."""
    sham: FalseReport = FalseReport.NONE
    """If it only pretends to have turned, the kind of reports that it sends."""


class Governor(Model):
    """One who has been bribed or replaced."""

    world: WorldId
    """The world that he governs."""
    realm: FactionId | None = None
    """Its owner. He goes when it changes hands."""
    master: FactionId
    """Whom he serves."""
    rebel: bool = False
    """Whether he was bribed, and so is in open revolt."""
    sham: bool = False
    """Whether he only pretends to have been replaced."""


class Smear(Model):
    """A propaganda attack that has not been traced."""

    world: WorldId
    """Its target."""
    sponsor: FactionId
    """Who paid for it."""
    turn: int
    """When it was made."""


class Underworld(Model):
    """What the victims do not know."""

    turncoats: dict[Id, Turncoat] = {}
    """By a tag that its master sees."""
    governors: dict[Id, Governor] = {}
    smears: dict[Id, Smear] = {}
    sponsors: dict[Id, FactionId] = {}
    """By the id of a rebel unit, the faction that it will join."""
    targets: dict[Id, Id] = {}
    """By operation, the id of the regiment whose general it is after."""


class Asset(Model):
    """A turncoat, as its master knows it."""

    name: str
    faction: Id
    world: Id | None = None
    """Empty while it is travelling or on a hidden world."""
    what: str = ""
    general: bool = False
    """Whether it is held through its general, and not by a governor's doing."""


class Contacts(Model):
    """What a faction sees of the underworld."""

    turncoats: dict[Id, Asset] = {}
    governors: list[Id] = []
    """The worlds whose governor serves it."""
    revolts: list[Id] = []
    """The worlds whose governor is in open revolt, for anyone."""
    rebels: dict[Id, str] = {}
    """By world, the rebels who are waiting for it to land."""
    smeared: list[Id] = []
    """Its worlds where a propaganda attack can still be traced."""
