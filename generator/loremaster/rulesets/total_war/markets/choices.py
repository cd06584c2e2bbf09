"""This chapter's standing orders."""

from loremaster.core.fields import Keyword
from loremaster.core.standing import Choices


class Parole(Keyword):
    RELEASE = "release"
    SEIZE = "seize"


class MarketChoices(Choices):
    merc_parole: Parole | None = None
    """What you do with mercenaries who give you their parole."""
