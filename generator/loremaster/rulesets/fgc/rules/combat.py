"""Combat: the shape of `tables/combat.yaml`."""

from loremaster.core.model import Frozen


class CombatRules(Frozen):
    pass
