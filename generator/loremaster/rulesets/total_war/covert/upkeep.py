"""What cells cost."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.records import Bill


def cell_upkeep(desk: Desk) -> list[Bill]:
    """Due this turn."""
    return []
