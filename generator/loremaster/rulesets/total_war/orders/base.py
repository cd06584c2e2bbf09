"""What every order has, and the plan that a legal one becomes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, Self

from loremaster.core.amounts import ZERO
from loremaster.core.orders import Order
from loremaster.core.plans import BasePlan, Prioritised, Repeatable
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.words import CREDITS


class TwOrder(Order):
    def plan(self, desk: Desk) -> "Plan":
        """Check the order and price it, or raise `RefusalError`."""
        raise NotImplementedError

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        """Orders of this kind that may be legal now. The first that are become examples."""
        yield from ()


class PaidOrder(TwOrder, Prioritised):
    """One that may cost something."""


class RepeatableOrder(Repeatable, PaidOrder):
    """Its plan must set `pinned`."""


class Quota(NamedTuple):
    """A share of something that a faction's orders may together use only so much of."""

    key: str
    amount: Decimal | int
    limit: Decimal | int
    name: str
    """Such as `places at the academy`."""


@dataclass(kw_only=True, eq=False)
class Plan(BasePlan):
    order: TwOrder
    quotas: tuple[Quota, ...] = ()

    @property
    def price(self) -> Decimal:
        return self.cost.get(CREDITS, ZERO)

    @property
    def departing(self) -> Sequence[str]:
        """The ids of the units that it takes off their world."""
        return ()
