"""Ending an order that carries over."""

from collections.abc import Iterator
from typing import Self

from loremaster.core.plans import Cancelling
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan


class Cancel(FgcOrder, Cancelling):
    """End repeating orders and unfinished moves before they run again."""

    def plan(self, desk: Desk) -> Plan:
        return self.plan_as(Plan, desk.me, desk.own.carried, "fgc.admin.orders")

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(cancel=(tag,)) for tag in desk.own.carried)
