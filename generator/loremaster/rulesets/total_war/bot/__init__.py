"""A bot: it plays from its faction's view alone, and gives only legal orders."""

from decimal import Decimal

from loremaster.core.dice import Dice
from loremaster.core.orders import Order
from loremaster.rulesets.total_war.bot.defence import (
    counter_attack,
    gather_remnants,
    reinforce_borders,
)
from loremaster.rulesets.total_war.bot.offence import command_fleets, press_on
from loremaster.rulesets.total_war.bot.staff import Staff
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.standing import StandingOrder

_WITHDRAW_BELOW = Decimal(30)


def bot_orders(desk: Desk, dice: Dice) -> list[Order]:
    staff = Staff(desk, dice.stream("bot"))
    if desk.own.standing.withdraw_below is None:
        staff.give(StandingOrder(withdraw_below=_WITHDRAW_BELOW))
    purse = staff.credits
    for chapter in CHAPTERS:
        for order in chapter.bot(desk, purse * chapter.bot_share, staff.random):
            staff.give(order)
    counter_attack(staff)
    press_on(staff)
    command_fleets(staff)
    reinforce_borders(staff)
    gather_remnants(staff)
    return list(staff.orders)
