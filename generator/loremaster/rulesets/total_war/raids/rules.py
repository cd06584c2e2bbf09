"""The shape of `tables/raids.yaml`."""

from loremaster.core.amounts import Count, Share, Stock
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import RaidType


class RaidRules(Frozen):
    base: dict[RaidType, Some]
    with_fighters: tuple[RaidType, ...]
    most_battalions: Count
    each_battalion: int
    all_mechs: int
    deep: int
    loot: Stock
    disruption: Share
    disruption_turns: Count
    papers: Some
    exposure: Some
