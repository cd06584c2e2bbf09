"""Troops, experience and soak: the shape of `tables/units.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Points, Share, Stock
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.words import Arm, Experience, Loyalty, Make

Some = Annotated[int, Field(ge=0)]


class TroopType(Frozen):
    arm: Arm
    hp: Count
    damage: Some
    price: Stock
    soak: Some
    boards: bool


class Grade(Frozen):
    stars: Some
    bonus: Points
    soak: Some


class UnitRules(Frozen):
    types: dict[str, TroopType]
    """The battalions and squadrons that a game comes with."""
    more_types: dict[str, TroopType]
    makes: dict[Make, Annotated[Number, Field(gt=0)]]
    most_battalions: Count
    least_in_galaxy: Count
    trinaries_in_cluster: Count
    experience: dict[Experience, Grade]
    marks_to_a_star: Count
    loyalty_soak: dict[Loyalty, Some]
    damage_per_tech_level: Points
    captured_strength: Share
    upkeep: Points
