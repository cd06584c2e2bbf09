"""Intelligence operations: the shape of `tables/intelligence.yaml`."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Amount
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen

HIGHEST_ROLL = 12


class Task(Keyword):
    """A kind of intelligence operation."""

    GARRISON = "garrison"
    ORDERS = "orders"
    FORMATION = "formation"
    COUNTER = "counterintelligence"
    TURN_AGENT = "turn agent"
    INVESTIGATION = "investigation"
    ESPIONAGE = "espionage"
    VIP = "vip"
    TEAM = "team"
    DISINFORMATION = "disinformation"


class Detail(Frozen):
    names: int
    quality: int
    fp: int


class GarrisonTable(Frozen):
    present: Detail
    moving: Detail


class OrdersTable(Frozen):
    order: int
    target: int
    route: int


class FormationTable(Frozen):
    one_end: int
    both_ends: int
    ambush: int


class InvestigationTable(Frozen):
    target: int
    partial_within: Annotated[int, Field(ge=0)]


class VipTable(Frozen):
    place: int
    guarded: int
    guards: int


class EspionageTable(Frozen):
    anything: int
    small: int
    large: int


class Clues(Frozen):
    passive: int
    counterintelligence: int


class IntelligenceRules(Frozen):
    prices: dict[Task, Annotated[Amount, Field(ge=0)]]
    most_bonus: Annotated[int, Field(ge=0, le=10)]
    compromised_to: int
    false_to: int
    garrison: GarrisonTable
    orders: OrdersTable
    formation: FormationTable
    turn_agent: Annotated[dict[int, int], Field(min_length=1)]
    investigation: InvestigationTable
    vip: VipTable
    espionage: EspionageTable
    disinformation: int
    clues: Clues

    def price(self, task: Task, bonus: int) -> Decimal:
        return self.prices[task] * (1 << bonus)

    def turns_traced(self, total: int) -> int:
        """How far back a formation's trail is followed (fgc.intel.formation)."""
        return max(1, total - self.formation.ambush + 2)
