"""This chapter's standing orders."""

from loremaster.core.fields import Keyword, Percent, Switch
from loremaster.core.standing import Choices


class Bid(Keyword):
    ALL = "all"
    MATCH = "match"
    LEAST = "least"


class TrialSite(Keyword):
    SURFACE = "surface"
    SPACE = "space"


class Vote(Keyword):
    YES = "yes"
    NO = "no"
    ABSTAIN = "abstain"


class ClanChoices(Choices):
    batchall_defence: Bid | None = None
    """What you defend with when challenged."""
    batchall_site: TrialSite | None = None
    """Where you choose to fight."""
    batchall_prize: Switch | None = None
    """Whether you ask a prize in return."""
    batchall_bid: Bid | None = None
    """What you attack with."""
    disclose_defence: Switch | None = None
    """Whether you declare your defenders."""
    trial_bid: Percent | None = None
    """Your bid to defend a decision of the Council."""
    council_vote: Vote | None = None
    """How you vote when you give no order."""
