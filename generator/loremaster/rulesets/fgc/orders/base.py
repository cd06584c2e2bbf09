"""What every order has, and the plan that a legal one becomes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, auto
from typing import Self

from loremaster.core.fields import Switch, Whole
from loremaster.core.orders import Order
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.purse import Cost, Purse

NORMAL_PRIORITY = 5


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


class PaidOrder(FgcOrder):
    priority: Whole = NORMAL_PRIORITY
    """When you cannot pay for everything, lower numbers are paid first. Normally 5."""


class RepeatableOrder(PaidOrder):
    repeat: Switch = False
    """Give this order again every turn, until you cancel it."""


@dataclass(kw_only=True, eq=False)
class Plan:
    """A legal order with its names turned into ids. Each kind of order subclasses it.

    A plan holds ids, not units or worlds: the desk's are the opening state's, and never change.
    """

    order: FgcOrder
    faction: str
    key: str
    """What it does, in ids and numbers alone. Sorts plans and keys their covert dice."""
    summary: str
    """What it does, for its owner to read, without a full stop."""
    rule: str
    expense: Expense = Expense.FREE
    cost: Cost = field(default_factory=dict)
    claims: dict[str, str] = field(default_factory=dict)
    """What no other order may use this turn: a unit's id or any other key, with its name."""
    warnings: list[str] = field(default_factory=list)
    pinned: FgcOrder | None = None
    """The same order naming everything by id. Every repeatable order sets it."""
    carried_as: str = ""
    """Its id among the faction's carried orders, if it comes from an earlier turn."""
    twin: int = 0
    """Tells it from the faction's other plans with the same key."""

    @property
    def verb(self) -> str:
        """What a spy would hear that its units are doing."""
        return self.order.verb

    @property
    def priority(self) -> int:
        return self.order.priority if isinstance(self.order, PaidOrder) else NORMAL_PRIORITY

    @property
    def repeats(self) -> bool:
        return isinstance(self.order, RepeatableOrder) and self.order.repeat

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        """Pay for it and return nothing, or pay nothing and return what is lacking."""
        lacking = purse.lacks(self.cost)
        if not lacking:
            purse.pay(self.cost, self.summary, self.rule)
        return lacking
