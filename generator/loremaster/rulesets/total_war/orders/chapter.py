"""The orders for units and fleets."""

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.orders.standing import Cancel, Stance, StandingOrder

WAR = Chapter(orders=(Stance, Cancel, StandingOrder))
