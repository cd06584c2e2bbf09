"""This chapter's standing orders."""

from loremaster.core.fields import Keyword, Switch
from loremaster.core.standing import Choices


class FalseReport(Keyword):
    NONE = "none"
    WEAK = "weak"
    STRONG = "strong"


class Turncoats(Keyword):
    WAIT = "wait"
    STRIKE = "strike"


class CovertChoices(Choices):
    false_report: FalseReport | None = None
    """What you feed an enemy cell that you catch."""
    turncoats: Turncoats | None = None
    """What the units that are secretly yours do."""
    flee_if_hunted: Switch | None = None
    """Whether pirates abandon a base that is being searched for."""
