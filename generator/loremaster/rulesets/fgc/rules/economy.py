"""Income, construction and improvements: the shape of `tables/economy.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import ZERO, Amount, Number
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Facility, Mobility, WorldClass

Rate = Annotated[Amount, Field(ge=0)]
Turns = Annotated[int, Field(ge=1)]


class FacilityRules(Frozen):
    price: Rate
    """Zero if it cannot be bought."""
    turns: Turns
    income: Rate
    capacity: Rate = ZERO


class UpgradeRules(Frozen):
    to: WorldClass
    price: Rate
    turns: Turns


class Retooling(Frozen):
    divisor: Annotated[Number, Field(gt=0)]
    turns: Turns


class CapitalLoss(Frozen):
    radius: int
    turns: int


class EconomyRules(Frozen):
    worlds: dict[WorldClass, Rate]
    facilities: dict[Facility, FacilityRules]
    upgrades: dict[WorldClass, UpgradeRules]
    price_per_fp: dict[Mobility, Rate]
    retooling: Retooling
    capital_loss: CapitalLoss
