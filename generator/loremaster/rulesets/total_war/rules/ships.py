"""Ships: the shape of `tables/ships.yaml`."""

from loremaster.core.amounts import Count, Share, Stock
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Vessel


class AntiFighter(Keyword):
    AF = "af"
    X = "x"
    NONE = "none"


class ShipType(Frozen):
    kind: Vessel
    hp: Count
    damage: Some
    price: Stock
    batch: Count
    cycles: Count
    battalions: Some
    trinaries: Some = 0
    squadrons: Some
    dropships: Some
    integral: Some
    lands: bool
    assault: bool
    anti_fighter: AntiFighter
    clan_only: bool


class Integral(Frozen):
    fighters: str
    marines: str
    clan_marines: str


class ShipRules(Frozen):
    types: dict[str, ShipType]
    more_types: dict[str, ShipType]
    integral: Integral
    crippled_at: Share
    sealed_crippled_at: Share
    warship_upkeep: Stock
    dropship_upkeep: dict[int, Stock]
    attacks: Count
    anti_fighter: dict[AntiFighter, Share]
    population_share: Count
    target_finders: Some
