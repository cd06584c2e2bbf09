"""Raising a unit's skill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import cents
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import counted
from loremaster.rulesets.fgc.desk import Desk, once_per_desk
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
        skill = next_skill(unit)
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
    fp = rules.special.training_fp if unit.team else unit.full_fp
    return cents(fp * (worth[next_skill(unit)] - worth[unit.skill]))


def next_skill(unit: Unit) -> Skill:
    """Only special forces go beyond elite (fgc.sf.training)."""
    if unit.team:
        ladder = list(Skill)
        return ladder[min(ladder.index(unit.skill) + 1, len(ladder) - 1)]
    return shifted(unit.skill, 1)


@once_per_desk
def trainable(desk: Desk) -> Sequence[Unit]:
    """The largest first."""
    units = (u for u in desk.own.units.values() if not u.engaged and not _obstacle(desk, u))
    return sorted(units, key=lambda unit: (-unit.full_fp, unit.id))


def _obstacle(desk: Desk, unit: Unit) -> str:
    table, skill = desk.rules.development.training, next_skill(unit)
    if not (unit.in_line or unit.team):
        return f"{unit.name} cannot train as it is."
    if unit.team and skill != unit.skill:
        needed = desk.rules.special.successes.get(skill, table.operations.get(skill, 0))
        if unit.team.successes >= needed:
            return ""
        return (
            f"To become {skill}, {unit.name} needs {counted(needed, 'successful mission')} "
            f"since it last trained. It has {unit.team.successes or 'none'}."
        )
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
