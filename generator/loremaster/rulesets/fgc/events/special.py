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
        "guarding", "no target", "no fight", "stopped", "lost", "failed", "succeeded", "drawn"
    ]
    job: Job
    roll: Roll | None = None
    total: int | None = None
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
