"""Every order, in the sequence that the template lists them."""

from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.cancel import Cancel

ORDERS: tuple[type[FgcOrder], ...] = (
    Cancel,
)  # fmt: skip
