"""What special forces do, and what their victims learn."""

from typing import Literal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.fgc.combat.volley import Exchange
from loremaster.rulesets.fgc.rules.special import Escape, Job
from loremaster.rulesets.fgc.special.saved import Depot
from loremaster.rulesets.fgc.words import Facility


class Operated(Event):
    """For the team's owner."""

    kind = "operated"
    section = "Special forces"

    team: str
    what: Literal[
        "guarding",
        "no target",
        "no fight",
        "stopped",
        "lost",
        "failed",
        "succeeded",
        "drawn",
        "mauled",
    ]
    job: Job
    roll: Roll | None = None
    total: int | None = None
    modifiers: tuple[tuple[str, int], ...] = ()
    hopeless: bool = False
    """The natural roll was one that no bonus helps (r.sf-low)."""
    traded: tuple[Amount, Amount] | None = None
    """The FP that it dealt to other teams, and took from them."""
    offline_turns: int | None = None
    detail: str = ""
    amount: Amount = ZERO


class Escaped(Event):
    kind = "escaped"
    section = "Special forces"

    team: str
    roll: Roll
    modifier: int
    fate: Escape
    died: bool = False
    repairs: int = 0
    depot: Depot = Depot.ANYWHERE


class Infiltrated(Event):
    """For those whom a mission was aimed at."""

    kind = "infiltrated"
    section = "Special forces"

    job: Job
    succeeded: bool
    culprit: str | None = None
    team_lost: bool = False
    target: str = ""
    """The name of the VIP, or of the team that was attacked."""
    detail: str = ""


class Recruited(Event):
    kind = "recruited"
    section = "Special forces"

    team: str
    what: Literal["begun", "ready", "site lost", "rebuilt"]
    ready: int = 0


class Sabotaged(Event):
    kind = "sabotaged"
    section = "Realms"

    world: str
    facility: Facility
    turns: int | None


class Rising(Event):
    kind = "rising"
    section = "Battles"

    world: str
    what: Literal["begins", "waits", "disperses", "crushed", "wins"]
    fp: Amount
    exchanges: tuple[Exchange, ...] = ()
