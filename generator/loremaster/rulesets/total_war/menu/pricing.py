"""What the parts of the menu share in making offers."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from loremaster.core.lookups import RefusalError
from loremaster.core.menu import Action, Cost, Offer
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.screening import plan_of

Limits = dict[str, Decimal]
"""Each part adds those that its prices name."""

FREE: Cost = {}
GRATIS = (FREE,)
ONE = Decimal(1)
PAID = ("priority",)
"""The field that every paid order has, and that never changes its price."""


def price_of(desk: Desk, order: TwOrder) -> Cost | None:
    """None if it would be refused. It plans the order, so it is only for short lists."""
    try:
        return plan_of(desk, order).cost
    except RefusalError:
        return None


def if_legal(action: Action, price: Cost | None) -> Iterator[Offer]:
    if price is not None:
        yield Offer(action, [price])


def choice(action: Action, prices: Mapping[str, Cost | None]) -> Iterator[Offer]:
    """An offer of those words that have a price, if any has."""
    if legal := {word: price for word, price in prices.items() if price is not None}:
        yield Offer(action, list(legal.values()), [[word] for word in legal])
