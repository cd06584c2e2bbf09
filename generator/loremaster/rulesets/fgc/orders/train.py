"""Raising a unit's skill."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import cents
from loremaster.core.fields import Text
from loremaster.core.names import counted
from loremaster.rulesets.fgc.desk import Desk, RefusalError
from loremaster.rulesets.fgc.development.experience import recent_operations, shifted
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.orders.unit_work import UnitWorkPlan, one_unit, work_claim
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, Skill


@dataclass(kw_only=True, eq=False)
class TrainPlan(UnitWorkPlan):
    skill: Skill


class Train(PaidOrder):
    """Raise one unit a turn by a level of skill. Veterans and elites need recent combat."""

    verb = "train"
    example = "- train: 1st Kathil Uhlans"

    train: Text
    """One unit. It can still move and fight this turn, at its old skill."""

    def plan(self, desk: Desk) -> TrainPlan:
        unit = one_unit(desk, self.train, "train")
        if obstacle := _obstacle(desk, unit):
            raise RefusalError(obstacle, "train")
        skill = shifted(unit.skill, 1)
        return TrainPlan(
            order=self,
            faction=desk.me,
            key=f"train {unit.id}",
            summary=f"Train {unit.name} to {skill}",
            rule="fgc.train.cost",
            expense=Expense.TRAINING,
            cost={RP: training_price(desk.rules, unit)},
            claims={"training": "your one training a turn", **work_claim(unit)},
            unit=unit.id,
            skill=skill,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        means = spendable(desk)
        for unit in trainable(desk):
            if 0 < training_price(desk.rules, unit) <= means:
                yield cls(train=unit_spelling(desk, unit))


def training_price(rules: Rules, unit: Unit) -> Decimal:
    """The rise in its full strength, whatever its movement class (r.training)."""
    worth = rules.forces.skill
    return cents(unit.full_fp * (worth[shifted(unit.skill, 1)] - worth[unit.skill]))


def trainable(desk: Desk) -> list[Unit]:
    """The largest first."""
    units = (u for u in desk.own.units.values() if not u.engaged and not _obstacle(desk, u))
    return sorted(units, key=lambda unit: (-unit.full_fp, unit.id))


def _obstacle(desk: Desk, unit: Unit) -> str:
    table, skill = desk.rules.development.training, shifted(unit.skill, 1)
    if skill == unit.skill or skill not in table.operations:
        return f"{unit.name} is {unit.skill}, and cannot be trained further."
    needed, fought = table.operations[skill], len(recent_operations(desk.rules, unit, desk.turn))
    if fought >= needed:
        return ""
    since = " as a veteran" if unit.skill == Skill.VETERAN else ""
    return (
        f"To become {skill}, {unit.name} must have fought{since} "
        f"in {counted(needed, 'operation')} in the last {table.turns} turns. "
        f"It has {fought or 'none'}."
    )
