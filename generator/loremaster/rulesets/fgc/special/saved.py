"""What the state keeps of special forces."""

from loremaster.core.fields import Keyword
from loremaster.core.model import Id, Model, Name
from loremaster.rulesets.fgc.words import Skill


class Depot(Keyword):
    """Where a damaged team must be before it can rebuild."""

    ANYWHERE = "anywhere"
    FRIENDLY = "a friendly hex"
    PF = "a prestigious facility"


class Team(Model):
    """What makes a unit a special forces team."""

    successes: int = 0
    """Since it was last trained."""
    repair_turns: int = 0
    """The turns of rebuilding that it still needs."""
    depot: Depot = Depot.ANYWHERE
    acted: int | None = None
    """The last turn in which it left a trace,"""
    acted_in: str = ""
    """and the hex."""


class Recruits(Model):
    """A team being raised."""

    name: Name
    skill: Skill
    world: Id
    due: int
