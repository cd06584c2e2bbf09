"""The shapes of this chapter's tables."""

from loremaster.core.model import Frozen


class CovertRules(Frozen):
    pass


class PirateRules(Frozen):
    pass
