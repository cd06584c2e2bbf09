"""Disputed rules: the shape of `tables/options.yaml`."""

from loremaster.core.fields import Keyword, Switch
from loremaster.core.model import Frozen


class Rounding(Keyword):
    QUARTERS = "quarters"
    HUNDREDTHS = "hundredths"


class SalvageBasis(Keyword):
    LOSSES = "losses"
    OVERKILL = "overkill"


class Winner(Keyword):
    DAMAGE = "damage dealt"
    SHARE = "share lost"


class Swap(Keyword):
    PASS = "pass"
    CLASH = "clash"


class Heroic(Keyword):
    SWAPPED = "swapped"
    PRINTED = "as printed"


class Scatter(Keyword):
    PLUS = "plus five"
    TIMES = "times five"


class MercUpkeep(Keyword):
    PERCENT = "percent"
    FRACTION = "fraction"


class Options(Frozen):
    rounding: Rounding
    salvage: SalvageBasis
    winner: Winner
    swap: Swap
    heroic: Heroic
    scatter: Scatter
    nuclear_weapons: Switch
    merc_upkeep: MercUpkeep
