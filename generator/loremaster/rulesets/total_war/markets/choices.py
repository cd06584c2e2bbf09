"""This chapter's standing orders."""

from loremaster.core.fields import Keyword
from loremaster.core.standing import Choices


class Parole(Keyword):
    RELEASE = "release"
    SEIZE = "seize"


class Notice(Keyword):
    RELEASE = "release"
    DETAIN = "detain"


class MarketChoices(Choices):
    merc_parole: Parole | None = None
    """Whether you `release` mercenaries who surrender to you, or `seize` their equipment."""
    merc_notice: Notice | None = None
    """Whether you `release` your mercenaries when they choose to leave, or `detain` them."""
