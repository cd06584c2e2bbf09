"""Movement: the shape of `tables/movement.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Amount, Number
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Facility, Mobility, Tech

Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(gt=0)]


class PermanentPool(Frozen):
    per_transported_fp: Number
    refill_turn: int
    refill_every: Positive


class CyclicalPool(Frozen):
    per_recharge_station: Number
    per_transported_fp: dict[Tech, Number]
    per_mobile_fp: Number
    per_lfb_fp: Number
    per_collar: Number
    per_special_warship: Number
    special_warships: tuple[str, ...]


class CircuitRules(Frozen):
    longest: Positive
    hexes_per_payment: Positive
    rp: Amount
    mp: Amount
    capacity: dict[Tech, Amount]


class PirateTable(Frozen):
    succeeds_from: int
    misjump_losses: dict[int, Annotated[Number, Field(ge=0, le=1)]]


class MovementRules(Frozen):
    range: dict[Mobility, Count]
    fast_range: Count
    mp_per_fp_hex: Number
    mp_price: Number
    permanent_pool: PermanentPool
    cyclical_pool: CyclicalPool
    circuit: CircuitRules
    pirate: PirateTable
    raid_depth: Count
    recon_minimum: Amount
    space_targets: tuple[Facility, ...]
    longest_detour: Count
    longest_journey: Positive
