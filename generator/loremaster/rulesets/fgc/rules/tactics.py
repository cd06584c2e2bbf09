"""Reserves, bombardment and other special orders: the shape of `tables/tactics.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Points, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate

Rounds = Annotated[int, Field(ge=0)]


class Reserves(Frozen):
    delay: Rounds


class Unplanned(Frozen):
    odds: Points
    mp_per_fp_hex: Points
    musters_from: int
    delay: Rounds


class Clandestine(Frozen):
    found_from: int
    mobile_unit: int
    blockade: int


class MegaMek(Frozen):
    salvage: Points
    wait_days: Count


class BombardmentRules(Frozen):
    destroys_from: int
    fp_per_roll: Annotated[Number, Field(ge=1)]
    friendly_fire_to: int
    scatter: Rounds


class Guerrillas(Frozen):
    most: Rate
    found_from: int
    losses: Annotated[dict[int, Annotated[Number, Field(le=100)]], Field(min_length=1)]


class TacticsRules(Frozen):
    late_days: Rounds
    reserves: Reserves
    unplanned: Unplanned
    patrol_from: int
    clandestine: Clandestine
    trial_salvage: Share
    megamek: MegaMek
    bombardment: BombardmentRules
    guerrillas: Guerrillas
