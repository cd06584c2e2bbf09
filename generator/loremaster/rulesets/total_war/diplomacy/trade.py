"""tw.treaty.trade."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.records import Grant


def trade_income(desk: Desk) -> list[Grant]:
    """Before any blackout."""
    return []
