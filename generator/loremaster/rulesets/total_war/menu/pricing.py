"""Pricing an offer by planning its order."""

from loremaster.core.lookups import RefusalError
from loremaster.core.menu import Cost
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.screening import plan_of


def price_of(desk: Desk, order: TwOrder) -> Cost | None:
    """None if it would be refused. It plans the order, so it is only for short lists."""
    try:
        return plan_of(desk, order).cost
    except RefusalError:
        return None
