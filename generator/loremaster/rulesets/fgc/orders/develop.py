"""Turning another faction's plans into a design of one's own (fgc.econ.tech-transfer)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.amounts import cents, percent_of
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.designs import design_named, guarded_class
from loremaster.rulesets.fgc.movement.pools import class_among
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.unit_work import one_unit, work_claim
from loremaster.rulesets.fgc.words import RP


@dataclass(kw_only=True, eq=False)
class DevelopPlan(Plan):
    expense: Expense = Expense.DISCOVERY
    design: str
    sample: str


class Develop(PaidOrder):
    """Begin work on plans that you were given or stole. It takes 2d6 turns, and is paid for now."""

    verb = "develop"
    example = "- develop: Newgrange"

    develop: Text
    """The name on the plans."""
    sample: Text | None = None
    """A unit of that design to take apart, which halves the price."""

    def plan(self, desk: Desk) -> DevelopPlan:
        table, waiting = desk.rules.works.transfer, [p for p in desk.own.plans if p.due is None]
        if not (design := design_named(waiting, self.develop)):
            hint = did_you_mean(self.develop, (each.name for each in waiting))
            raise RefusalError(f"No plans of “{self.develop}” wait for you.{hint}", "develop")
        price = max(table.least, design.price * table.times_price)
        claims = {f"develop {fold(design.name)}": f"the plans of {design.name}"}
        sample = one_unit(desk, self.sample, "sample") if self.sample else None
        if sample:
            kinds = [hull.design for hull in sample.hulls]
            # A refit can give any ship any type, but no class.
            if not guarded_class(desk.rules, design.name):
                kinds.append(sample.type)
            if not any(class_among(kind, [design.name]) for kind in kinds):
                raise RefusalError(f"{sample.name} is not of the {design.name} design.", "sample")
            price = percent_of(price, table.with_sample)
            claims |= {sample.id: sample.name, **work_claim(sample)}
        return DevelopPlan(
            order=self,
            faction=desk.me,
            key=f"develop {desk.own.plans.index(design)}",
            summary=f"Develop {design.name}" + (f", scrapping {sample.name}" if sample else ""),
            rule="fgc.econ.tech-transfer",
            cost={RP: cents(price)},
            claims=claims,
            design=design.name,
            sample=sample.id if sample else "",
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(develop=each.name) for each in desk.own.plans if each.due is None)
