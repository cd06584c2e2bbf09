"""What Clan custom forbids."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan


def require_clan_custom(desk: Desk, plan: Plan) -> None:
    """Refuse any plan that custom forbids, or add a warning to it."""
