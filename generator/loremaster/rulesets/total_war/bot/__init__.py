"""A bot."""

from loremaster.core.dice import Dice
from loremaster.core.orders import Order
from loremaster.rulesets.total_war.desk import Desk


def bot_orders(desk: Desk, dice: Dice) -> list[Order]:
    raise NotImplementedError
