"""The shapes of this chapter's tables."""

from loremaster.core.model import Frozen


class MercenaryRules(Frozen):
    pass


class MarketRules(Frozen):
    pass
