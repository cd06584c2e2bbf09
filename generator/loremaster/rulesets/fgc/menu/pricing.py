"""Pricing an offer by planning its order."""

from loremaster.core.menu import Cost
from loremaster.core.offers import PAID
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.choices import plan_if_legal

REPEATED = ("repeat", *PAID)
"""The fields of a repeatable order that never change its price."""


def price_of(desk: Desk, order: FgcOrder) -> Cost | None:
    """None if it would be refused. Planning is slow, so this is only for short lists."""
    plan = plan_if_legal(desk, order)
    return plan.cost if plan else None
