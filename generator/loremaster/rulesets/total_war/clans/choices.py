"""This chapter's standing orders."""

from loremaster.core.fields import Keyword, Percent, Switch
from loremaster.core.standing import Choices


class Bid(Keyword):
    ALL = "all"
    MATCH = "match"
    LEAST = "least"
    NONE = "none"


class TrialSite(Keyword):
    SURFACE = "surface"
    SPACE = "space"


class Vote(Keyword):
    YES = "yes"
    NO = "no"
    ABSTAIN = "abstain"


class ClanChoices(Choices):
    batchall_defence: Bid | None = None
    """What a Clan defends with when challenged. Set `none` for a unit to keep it out of trials."""
    batchall_site: TrialSite | None = None
    """Where a Clan chooses to fight when challenged."""
    batchall_prize: Switch | None = None
    """Whether a challenged Clan pays honor to ask a prize of equal value in return."""
    batchall_bid: Bid | None = None
    """How much of the force that it sent a challenger fights with. `none` holds a unit back."""
    disclose_defence: Switch | None = None
    """Whether a challenged Clan declares its defenders. Hiding them costs honor."""
    trial_bid: Percent | None = None
    """The share of the allowed force that you bid to fight for the Council. 0% is no bid."""
    council_vote: Vote | None = None
    """How your Khan votes on a motion for which you give no order."""
