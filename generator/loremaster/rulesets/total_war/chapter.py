"""What a chapter of the rules adds to the game, beside its steps in `resolve.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import View


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Chapter:
    orders: Sequence[type[TwOrder]]
    tables: Callable[[Desk], Sequence[Table]] = _nothing
    """For a faction's report."""
    reminders: Callable[[Desk], Sequence[str]] = _nothing
    """For the comments of its orders template."""
    profile: Callable[[Rules, View, str], Sequence[Table]] = _nothing
    """For a faction's public page."""
    bot: Callable[[Desk, Decimal, Random], Sequence[TwOrder]] = _nothing
    """A bot's orders, given the credits that it may spend on them. Illegal ones are left out."""
    bot_share: Decimal = Decimal("0.1")
    """How much of a bot's credits that is."""
    found: Callable[[Rules, State, Random], object] = _nothing
    """Completes a new campaign's state, once it has its map and forces."""
    inherit: Callable[[State, set[str], str, str], object] = _nothing
    """Follows worlds that the GM has handed from one faction to another, between turns."""
