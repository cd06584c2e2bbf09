"""Outcomes that any order can have."""

from loremaster.core.amounts import Amount
from loremaster.core.events import Event


class Unfunded(Event):
    kind = "unfunded"
    lacking: dict[str, Amount]
    goes_on: bool


class Lapsed(Event):
    kind = "lapsed"
    reasons: tuple[str, ...]


class Cancelled(Event):
    kind = "cancelled"
    orders: tuple[str, ...]
