"""tw.clan.income."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, show
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.records import Grant
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.worlds import World


def pays_by_honor(faction: PublicFaction, world: World) -> bool:
    """Whether its population pays nothing."""
    return faction.is_clan and world.id == faction.capital


def clan_income(desk: Desk) -> list[Grant]:
    """What its honor earns its home world, and what the ilKhanship adds."""
    own, rules, grants = desk.own, desk.rules.clans, []
    if any(pays_by_honor(own, world) for world in desk.holdings):
        honor = max(ZERO, own.honor or ZERO)
        reason = f"Home world, at {show(honor)} honor"
        grants.append(Grant(Decimal(int(honor * rules.home_income)), reason, "tw.clan.income"))
    if desk.view.council.ilkhan == desk.me:
        grants.append(Grant(rules.ilkhan_income, "The ilKhanship", "tw.clan.ilkhan"))
    return grants
