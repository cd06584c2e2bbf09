"""The shapes of this chapter's tables."""

from loremaster.core.model import Frozen


class IndustryRules(Frozen):
    pass


class ResearchRules(Frozen):
    pass
