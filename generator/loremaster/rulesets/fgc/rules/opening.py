"""How an opening position is generated: the shape of `tables/opening.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Number
from loremaster.core.model import Frozen, Name
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility, Skill, Tech, WorldClass

Weight = Annotated[float, Field(gt=0)]
Rate = Annotated[float, Field(ge=0, le=100)]
Span = tuple[Annotated[Number, Field(ge=0)], Annotated[Number, Field(ge=0)]]
"""The least and the most."""
Names = Annotated[tuple[Name, ...], Field(min_length=1)]


class Pattern(Frozen):
    """A kind of unit to generate."""

    type: Name
    fp: Span
    weight: Weight = 1
    arm: Arm = Arm.GROUND
    mobility: Mobility = Mobility.TRANSPORTED
    titles: Names
    collars: int = 0


Patterns = Annotated[tuple[Pattern, ...], Field(min_length=1)]


class Army(Frozen):
    size: Rate
    formations: Names
    skill: dict[Skill, Weight]
    line: Patterns
    support: Patterns
    flotillas: Patterns
    warships: Patterns


class Postings(Frozen):
    capital: Weight
    border: Weight
    industry: Weight
    interior: Weight


class Temperament(Frozen):
    """How bots play."""

    odds: Weight
    withdraw_at: Weight
    gambit_chance: Annotated[float, Field(ge=0, le=1)]
    nuclear_chance: Annotated[float, Field(ge=0, le=1)]
    worlds_per_attack: Weight
    attack_chance: Rate
    garrisons: dict[WorldClass, Rate]
    army_share: Rate


class OpeningRules(Frozen):
    radius: Weight | None
    worlds_per_facility: dict[Facility, Weight]
    treasury_turns: Span
    units_per_world: Span
    fewest_units: Span
    most_support: Annotated[int, Field(ge=0, le=20)]
    flotilla_share: Rate
    warship_share: Rate
    hired_share: Rate
    clandestine_share: Rate
    postings: Postings
    armies: dict[Tech, Army]
    bots: Temperament
