"""Nuclear weapons: the shape of `tables/nuclear.yaml`."""

from loremaster.core.amounts import Count, Points
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate
from loremaster.rulesets.fgc.rules.special import Results
from loremaster.rulesets.fgc.rules.tactics import Rounds


class Terror(Frozen):
    per_warhead: int
    ground: int
    civilians: int
    neighbours: Results[Rounds]
    capitals_from: int


class Collateral(Frozen):
    bombards_from: Count
    ruins_from: Count
    ruined_on: int
    turns: int


class NuclearRules(Frozen):
    price: Rate
    most_carried: Count
    mp_per_hex: Rate
    regiment_fp: Points
    terror: Terror
    collateral: Collateral
