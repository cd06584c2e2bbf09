"""A player for factions that have none. It knows only what the faction's own report shows."""

from loremaster.core.dice import Dice
from loremaster.core.orders import Order
from loremaster.rulesets.fgc.bot import defence, economy, fleet, intrigue, offence, works
from loremaster.rulesets.fgc.bot.comms import keep_in_touch
from loremaster.rulesets.fgc.bot.development import discover, tend_units
from loremaster.rulesets.fgc.bot.front import Front
from loremaster.rulesets.fgc.bot.intelligence import scout
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.desk import Desk


def bot_orders(desk: Desk, dice: Dice) -> list[Order]:
    """Each step has the units, RP and MP that the steps before it left."""
    staff = Staff(desk, dice.stream("bot", str(desk.turn), desk.me))
    front = Front(staff)
    economy.restore(staff)
    keep_in_touch(staff)
    intrigue.treat(staff, front)
    intrigue.hold_court(staff, front)
    fleet.keep_station(staff)
    works.relocate(staff, front)
    short = defence.hold_posts(staff, front)
    at_stake = defence.fight_on(staff, front)
    later = offence.invade(staff, front, [t for t in front.targets if t.world.id not in at_stake])
    offence.raid(staff, front, later)
    offence.back_up(staff, front)
    fleet.sortie(staff, front, later)
    intrigue.plot(staff, later)
    intrigue.keep_arsenal(staff)
    defence.fill_posts(staff, front, short)
    defence.gather(staff, front, later)
    scout(staff, front)
    tend_units(staff)
    works.dabble(staff, front)
    economy.build_units(staff, front)
    economy.improve(staff, front)
    discover(staff)
    return staff.orders
