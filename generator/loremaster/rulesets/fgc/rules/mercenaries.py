"""Mercenaries: the shape of `tables/mercenaries.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Points, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate
from loremaster.rulesets.fgc.words import Arm


class Hired(Frozen):
    fp_per_rp: Annotated[Number, Field(gt=0)]
    mp_price: Points
    least_mp_price: Rate


class UpkeepRules(Frozen):
    divisor: Annotated[Number, Field(gt=0)]
    mech: dict[str, Points]
    armor: dict[str, Points]
    battle_armor: Points
    shuttle: Points
    per_fp: Points


class MercenaryRules(Frozen):
    hired: Hired
    intelligence: int
    mrbc: Share
    most_units: dict[Arm, Count]
    upkeep: UpkeepRules
