"""What spies report. Nothing that a faction is told holds a roll, or says whether it is true."""

from loremaster.core.amounts import Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.words import Skill


class Secret(Event):
    section = "Intelligence"


class Spotted(Frozen):
    faction: str
    name: str
    where: str = ""
    quality: Skill | None = None
    fp: Amount | None = None
    """Before skill."""


class GarrisonReport(Secret):
    kind = "spy_garrison"
    where: str
    present: tuple[Spotted, ...]
    moving: tuple[Spotted, ...] | None
    """None if the spies did not get that far."""
    departures: bool


class Overheard(Frozen):
    faction: str
    name: str
    order: str
    target: str | None
    route: tuple[str, ...] | None


class OrdersReport(Secret):
    kind = "spy_orders"
    turn: int
    units: tuple[Overheard, ...]


class Track(Frozen):
    turn: int
    start: str
    end: str


class FormationReport(Secret):
    kind = "spy_formation"
    unit: str
    past: bool
    tracks: tuple[Track, ...]
    """The latest first. An end that the spies did not learn is empty."""
    ambush: str


class VipReport(Secret):
    kind = "spy_vip"

    name: str
    turn: int
    where: str
    guarded: bool | None
    guards: tuple[str, ...]


class PlansStolen(Secret):
    kind = "spy_plans"

    rival: str
    design: str


class Deceived(Secret):
    kind = "deceived"

    deception: str
    partial: bool
    framed: bool


class Rumour(Event):
    kind = "rumour"

    text: str


class AgentTurned(Secret):
    kind = "spy_agent"
    rival: str


class Findings(Secret):
    kind = "spy_findings"
    partial: bool
    answer: str


class OnGuard(Secret):
    kind = "spy_guard"
    penalty: int


class NothingLearned(Secret):
    kind = "spy_failed"
    compromised: bool


class SpiesCaught(Secret):
    kind = "spies_caught"
    spy: str
    subject: str
    more: str


class Clue(Frozen):
    task: Task
    spy: str
    """Empty without counterintelligence."""


class CluesFound(Secret):
    kind = "spy_clues"
    clues: tuple[Clue, ...]


class Audited(Frozen):
    spy: str
    subject: str
    roll: Roll
    modifier: int
    turned_to: int | None
    result: str


class SpyAudit(Secret):
    """For the GM alone."""

    kind = "spy_audit"
    operations: tuple[Audited, ...]
