"""Income, construction and improvements: the shape of `tables/economy.yaml`."""

from loremaster.core.model import Frozen


class EconomyRules(Frozen):
    pass
