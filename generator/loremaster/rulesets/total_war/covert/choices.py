"""This chapter's standing orders."""

from loremaster.core.fields import Keyword, Switch
from loremaster.core.standing import Choices


class FalseReport(Keyword):
    NONE = "none"
    WEAK = "weak"
    STRONG = "strong"


class Turncoats(Keyword):
    WAIT = "wait"
    ASSIST = "assist"
    STRIKE = "strike"


class CovertChoices(Choices):
    false_report: FalseReport | None = None
    """Whether you send a captured cell home with a false success, looking `weak` or `strong`."""
    turncoats: Turncoats | None = None
    """Whether units that are secretly yours `wait`, `assist` your landing, or `strike` at once."""
    flee_if_hunted: Switch | None = None
    """Whether pirates abandon a base on hearing of a search for it."""
