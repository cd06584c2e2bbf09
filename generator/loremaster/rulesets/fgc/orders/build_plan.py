"""The plan of a build, new or running: the one kind that can be paid for in part."""

from dataclasses import dataclass, field
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, show, total
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.projects import Build
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.words import RP


@dataclass(kw_only=True, eq=False)
class BuildPlan(Plan):
    build: Build
    """As it stood when the turn opened."""
    pools: list[str]
    """The capacity that it draws on, in order. Empty while its site cannot work."""
    tag: str = ""
    """Its id among the faction's builds. A new build has none until work starts."""
    drawn: dict[str, Decimal] = field(default_factory=dict)
    """The capacity that was paid for this turn."""
    short_of: str = ""
    """What ran out, if it was paid for only in part."""

    def __post_init__(self) -> None:
        if self.pools:
            self.cost = {RP: self.build.owed, self.pools[0]: self.build.owed}

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        """Pay for as much as RP and capacity allow (fgc.build.multi-turn)."""
        due = self.cost.get(RP, ZERO)
        if not due:
            return {}
        capacity = total(purse.has(pool) for pool in self.pools)
        payment = min(due, purse.has(RP), capacity)
        if self.build.captured and payment < due:
            # The plant has no next turn in which to finish a part.
            payment = cents(self.build.bought_by(payment) * self.build.price / self.build.fp)
        if not payment:
            lacking = {RP: due - purse.has(RP), self.pools[0]: due - capacity}
            return {resource: amount for resource, amount in lacking.items() if amount > 0}
        if payment < due:
            self.short_of = RP if purse.has(RP) < capacity else " and ".join(self.pools)
            rest = "is not built" if self.build.captured else "goes on next turn"
            self.warnings.append(
                f"You will run out of {self.short_of} after {show(payment)} of the "
                f"{show(due)} RP that this needs. The rest {rest}."
            )
        self.drawn = {}
        for pool in self.pools:
            self.drawn[pool] = min(purse.has(pool), payment - total(self.drawn.values()))
        purse.pay({RP: payment, **self.drawn}, self.summary, self.rule)
        return {}
