"""tw.clan.income."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.records import Grant
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.worlds import World


def pays_by_honor(faction: PublicFaction, world: World) -> bool:
    """Whether its population pays nothing."""
    return faction.is_clan and world.id == faction.capital


def clan_income(desk: Desk) -> list[Grant]:
    """Home and ilKhan."""
    return []
