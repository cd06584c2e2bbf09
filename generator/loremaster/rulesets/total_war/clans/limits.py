"""What Clan custom forbids."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.state import PublicFaction


def require_clan_custom(desk: Desk, plan: Plan) -> None:
    """Refuse any plan that custom forbids, or add a warning to it."""


def has_bloodname(faction: PublicFaction) -> bool:
    """Without one, a Clan builds only second-line units (tw.clan.bloodnames)."""
    return faction.bloodnames != 0
