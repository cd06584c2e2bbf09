"""The shapes of this chapter's tables."""

from loremaster.core.model import Frozen


class DiplomacyRules(Frozen):
    pass
