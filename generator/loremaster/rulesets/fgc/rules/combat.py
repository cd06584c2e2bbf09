"""Combat: the shape of `tables/combat.yaml`."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from loremaster.core.amounts import ZERO, Count, Number, Points, Share
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Facility, Operation, Tech

T = TypeVar("T")


def row(table: Mapping[int, T], total: int) -> T:
    """A roll past either end of a table uses the nearest row (r.off-table)."""
    return table[total if total in table else min(table, key=lambda each: abs(each - total))]


class Feat(Keyword):
    """A critical event that does more than change a number."""

    RETREAT = "force retreat"
    FUEL_HIT = "fuel hit"
    BOARD_SMALLEST = "board smallest"
    BOARD_LARGEST = "board largest"


class Critical(Frozen):
    dealt: Points = ZERO
    """Added to the damage that the roller deals."""
    spared: Points = ZERO
    """Taken off the damage that the roller receives."""
    own_rolls: int = 0
    enemy_rolls: int = 0
    capture: Share = ZERO
    feat: Feat | None = None


class Resolution(Frozen):
    damage: dict[int, Points]
    check_from: int
    enemy_check_to: int
    disrupt_from: int
    rout_from: int


class Criticals(Frozen):
    events: dict[int, int]
    retreat_from: int
    retreat_survivors: Share
    fuel_hit_from: int
    no_boarding: Points
    ground: dict[int, Critical]
    aero: dict[int, Critical]


class Boarding(Frozen):
    crew: Annotated[Number, Field(gt=0)]
    shuttle: dict[Tech, Points]


class Interdiction(Frozen):
    breaks_at: Share
    damage: dict[int, Points]
    transports: int
    interdictor: int


class Raids(Frozen):
    transit_from: int
    muster: dict[int, Points]
    pirate_muster: int
    salvage: dict[int, Share]
    success_salvage: int
    destroy_from: int


class CombatRules(Frozen):
    rounds: Count
    ground_battles: Count
    stalled_turns: Count
    initiative_bonus: int
    rounding_step: Annotated[Number, Field(gt=0, decimal_places=2)]
    damage_control: Share
    hull_hit_to: int
    salvage_bonus: dict[Operation, Points]
    field_repair: Share
    green_ransom: Points
    raid_limit: Number
    destroy_raid_minimum: dict[Facility, Number]
    resolution: Resolution
    criticals: Criticals
    boarding: Boarding
    interdiction: Interdiction
    raids: Raids
