"""The plan of any sealed bid."""

from dataclasses import dataclass
from decimal import Decimal

from loremaster.rulesets.total_war.orders.base import Plan


@dataclass(kw_only=True, eq=False)
class Bid(Plan):
    """Its `cost` is all that it would pay if it won."""

    lot: str
    """The id of the command or the offer."""
    amount: Decimal
