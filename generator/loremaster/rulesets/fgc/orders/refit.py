"""Changing what a unit is made of."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import Field

from loremaster.core.amounts import ZERO, cents, show
from loremaster.core.fields import Quantity, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.catalogue import find_design
from loremaster.rulesets.fgc.economy.construction import price_per_fp
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder
from loremaster.rulesets.fgc.orders.build import type_name
from loremaster.rulesets.fgc.orders.organisation import require_usable
from loremaster.rulesets.fgc.orders.unit_work import (
    UnitWorkPlan,
    one_unit,
    require_ordinary,
    work_claim,
)
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, Arm, Tech


class Configuration(NamedTuple):
    """What a unit, or one ship of it, becomes."""

    type: str
    arm: Arm
    tech: Tech
    old_fp: Decimal
    new_fp: Decimal
    ship: str = ""


@dataclass(kw_only=True, eq=False)
class RefitPlan(UnitWorkPlan):
    to: Configuration


class Refit(PaidOrder):
    """Re-equip troops, or convert a ship, for the new price less 75% of the old."""

    verb = "refit"
    example = "- refit: 1st Kathil Uhlans\n  as: assault mech company\n  count: 6"

    refit: Text
    """One unit, in an uncontested hex of yours or an ally's. It stays there this turn."""
    as_: Text
    """For troops, a formation as in `build`. For a WarShip or JumpShip, the variant's name."""
    count: Annotated[Whole, Field(ge=1, le=100)] = 1
    """For troops: how many of those formations make up the unit."""
    fp: Quantity | None = None
    """For a ship: the FP of the variant."""
    ship: Text | None = None
    """Which ship, if the unit has several."""

    def plan(self, desk: Desk) -> RefitPlan:
        unit = one_unit(desk, self.refit, "refit")
        require_ordinary(unit, "refit")
        configure = self._ship if unit.arm.in_space else self._troops
        to, _ = together(lambda: configure(desk, unit), lambda: _require_haven(desk, unit))
        table = desk.rules.development.refit
        if to.tech == Tech.CLAN != desk.own.tech:
            message = "You cannot make Clan technology. Refit only to Inner Sphere designs."
            raise RefusalError(message, "as")
        most = to.old_fp + max(table.growth_fp, cents(to.old_fp * table.growth_share))
        if to.new_fp > most:
            raise RefusalError(
                f"That is {show(to.new_fp)} FP, and a refit can take {show(to.old_fp)} FP to "
                f"{show(most)} at most. To enlarge a unit, order “repair” with “add”.",
                "fp" if unit.arm.in_space else "count",
            )
        due = (to.new_fp - to.old_fp * table.credit) * price_per_fp(desk.rules, unit.mobility)
        shrinks = f"This takes it from {show(to.old_fp)} FP down to {show(to.new_fp)}."
        return RefitPlan(
            order=self,
            faction=desk.me,
            key=f"refit {unit.id}",
            summary=f"Refit {to.ship or unit.name} as {to.type}",
            rule="fgc.refit.cost",
            expense=Expense.TRAINING,
            cost={RP: max(ZERO, cents(due))},
            claims={unit.id: unit.name, **work_claim(unit)},
            warnings=[shrinks] if to.new_fp < to.old_fp else [],
            unit=unit.id,
            to=to,
        )

    def _troops(self, desk: Desk, unit: Unit) -> Configuration:
        if self.fp is not None or self.ship:
            message = "That is for ships. Give the size of troops with “count”."
            raise RefusalError(message, "ship" if self.ship else "fp")
        try:
            design = find_design(desk.rules.forces, self.as_)
        except RefusalError as refusal:
            raise RefusalError(str(refusal), "as") from None
        level = design.level_for(desk.own.tech)
        each = design.values[level]
        if not each or design.arm.in_space:
            message = "Troops refit only to other troops with FP, such as “heavy mech company”."
            raise RefusalError(message, "as")
        kind = type_name(design, level, desk.own.tech)
        label = f"{self.count} × {kind}" if self.count > 1 else kind
        if unit.type.rpartition("× ")[2] == kind and unit.tech == level.tech:
            message = f"{unit.name} is that already. To enlarge it, order “repair” with “add”."
            raise RefusalError(message, "as")
        return Configuration(label, design.arm, level.tech, unit.full_fp, cents(each * self.count))

    def _ship(self, _: Desk, unit: Unit) -> Configuration:
        if unit.arm != Arm.NAVAL or not unit.mobility.jumps:
            raise RefusalError("Only troops, WarShips and JumpShips can be refitted.", "refit")
        require_usable(self.as_, "as")
        if not self.fp or self.count != 1:
            raise RefusalError("Give the variant's size as “fp: 12”, with no “count”.", "fp")
        if not unit.hulls:
            return Configuration(self.as_, unit.arm, unit.tech, unit.full_fp, self.fp)
        hulls = [h for h in unit.hulls if not self.ship or fold(h.name) == fold(self.ship)]
        if len(hulls) != 1:
            names = listing([f"“{hull.name}”" for hull in unit.hulls], "or")
            raise RefusalError(f"Say which ship, with “ship”: {names}.", "ship")
        size = hulls[0].fp + hulls[0].damage
        return Configuration(self.as_, unit.arm, unit.tech, size, self.fp, hulls[0].name)


def _require_haven(desk: Desk, unit: Unit) -> None:
    """r.refit."""
    hex_, friends = desk.view.hexes.get(unit.hex), (desk.me, *desk.view.allies)
    if not hex_ or hex_.contested or not any(w.owner in friends for w in hex_.worlds.values()):
        message = f"Move {unit.name} to an uncontested hex of yours or an ally's first."
        raise RefusalError(message, "refit")
