"""Repairing or enlarging a unit with new construction."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_DOWN, Decimal
from typing import Self

from loremaster.core.amounts import CENT, ZERO, cents, show, total
from loremaster.core.fields import Quantity, Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.construction import price_per_fp
from loremaster.rulesets.fgc.economy.plants import plants_for, pools_at
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.haul import mend_cargo
from loremaster.rulesets.fgc.orders.unit_work import (
    UnitWorkPlan,
    one_unit,
    require_ordinary,
    work_claim,
)
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, Tech


@dataclass(kw_only=True, eq=False)
class RepairPlan(UnitWorkPlan):
    wanted: Decimal
    """In FP: first what is missing, then what is added."""
    rate: Decimal
    pools: list[str]
    bought: Decimal = ZERO
    short_of: str = ""

    def __post_init__(self) -> None:
        self.cost = dict.fromkeys((RP, self.pools[0]), cents(self.wanted * self.rate))

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        """Pay for as much as RP and capacity allow."""
        due, capacity = self.cost[RP], total(purse.has(pool) for pool in self.pools)
        means = min(purse.has(RP), capacity)
        self.bought = self.wanted
        if means < due:
            self.bought = (means / self.rate).quantize(CENT, ROUND_DOWN)
            if not self.bought:
                lacking = {RP: due - purse.has(RP), self.pools[0]: due - capacity}
                return {resource: amount for resource, amount in lacking.items() if amount > 0}
            self.short_of = RP if purse.has(RP) < capacity else " and ".join(self.pools)
            self.warnings.append(
                f"You will run out of {self.short_of} after {show(self.bought)} of the "
                f"{show(self.wanted)} FP."
            )
        payment = cents(self.bought * self.rate)
        drawn: dict[str, Decimal] = {}
        for pool in self.pools:
            drawn[pool] = min(purse.has(pool), payment - total(drawn.values()))
        purse.pay({RP: payment, **drawn}, self.summary, self.rule)
        return {}


class Repair(RepeatableOrder):
    """Bring a unit back to strength at a plant, at the price of new FP. It may lose skill."""

    verb = "repair"
    example = "- repair: 1st Kathil Uhlans"

    repair: Text
    """One unit, in a hex where you have a plant that could build it. It stays there this turn."""
    add: Quantity = ZERO
    """FP of new companies or squadrons, beyond its full strength."""

    def plan(self, desk: Desk) -> Plan:
        unit = one_unit(desk, self.repair, "repair")
        if unit.cargo and not self.add:
            return mend_cargo(desk, self, unit)
        require_ordinary(unit, "repair")
        wanted = unit.full_fp - unit.fp + self.add
        if not unit.fp:
            raise RefusalError(f"{unit.name} has no FP to build on. Build a new unit.", "repair")
        if not wanted:
            raise RefusalError(f"{unit.name} is at full strength.", "repair")
        if self.add and unit.tech == Tech.CLAN != desk.own.tech:
            message = "You can repair Clan technology, but not make more. Leave out “add”."
            raise RefusalError(message, "add")
        return RepairPlan(
            order=self,
            faction=desk.me,
            key=f"repair {unit.id}",
            summary=f"Repair {unit.name}" + (f" and add {show(self.add)} FP" if self.add else ""),
            rule="fgc.repair.retention",
            expense=Expense.REPAIR,
            claims={unit.id: unit.name, **work_claim(unit)},
            pinned=self.model_copy(update={"repair": unit.id}),
            unit=unit.id,
            wanted=wanted,
            rate=price_per_fp(desk.rules, unit.mobility),
            pools=_pools(desk, unit),
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        damaged = (unit for unit in desk.own.units.values() if unit.fp < unit.full_fp)
        worst = sorted(damaged, key=lambda unit: (unit.fp - unit.full_fp, unit.id))
        return legal(desk, (cls(repair=unit_spelling(desk, unit)) for unit in worst))


def _pools(desk: Desk, unit: Unit) -> list[str]:
    kinds = plants_for(unit.arm, unit.mobility)
    sites = desk.worlds_in(unit.hex)
    pools = [p for kind in kinds for w in sites for p in pools_at(desk, w, (kind,), captured=False)]
    if not pools:
        raise RefusalError(
            f"{unit.name} needs a working {listing(kinds, 'or')} of your own technology, and you "
            f"have none in hex {unit.hex}. Move it to one first.",
            "repair",
        )
    return list(dict.fromkeys(pools))
