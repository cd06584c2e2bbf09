"""What every order has, and the plan that a legal one becomes."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, auto
from typing import Self

from loremaster.core.orders import Order
from loremaster.core.plans import BasePlan, Prioritised, Repeatable
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.purse import Purse


class Expense(IntEnum):
    """The order in which things of one priority are paid for. Upkeep precedes every priority."""

    UPKEEP = auto()
    FREE = auto()
    MOVEMENT = auto()
    REPAIR = auto()
    RUNNING_PROJECT = auto()
    INTELLIGENCE = auto()
    TRAINING = auto()
    NEW_BUILD = auto()
    DISCOVERY = auto()


class FgcOrder(Order):
    def plan(self, desk: Desk) -> "Plan":
        """Check the order and price it, or raise `RefusalError`."""
        raise NotImplementedError

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        """Orders of this kind that the faction could give now, the most useful first."""
        return iter(())


class PaidOrder(FgcOrder, Prioritised):
    pass


class RepeatableOrder(Repeatable, PaidOrder):
    pass


@dataclass(kw_only=True, eq=False)
class Plan(BasePlan):
    order: FgcOrder
    expense: Expense = Expense.FREE

    @property
    def verb(self) -> str:
        """What a spy would hear that its units are doing."""
        return self.order.verb

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        """Pay for it and return nothing, or pay nothing and return what is lacking."""
        lacking = purse.lacks(self.cost)
        if not lacking:
            purse.pay(self.cost, self.summary, self.rule)
        return lacking
