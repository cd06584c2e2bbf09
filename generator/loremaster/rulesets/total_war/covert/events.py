"""The events that several missions share."""

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.events import Event
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.covert.rules import Failure

SECTION = "Intelligence"
UNREST = "Unrest and disasters"


class Succeeded(Event):
    kind = "covert_succeeded"
    section = SECTION
    task: str
    mission: Mission
    unit: str = ""
    """The general's regiment."""
    turned: tuple[str, ...] = ()
    own: bool = False
    """Whether it was aimed at the sponsor's own general or governor."""


class Failed(Event):
    kind = "covert_failed"
    section = SECTION
    task: str
    cell_lost: bool = False
    bribe: Amount = ZERO


class CalledOff(Event):
    kind = "covert_called_off"
    section = SECTION
    task: str
    why: str
    refund: Amount


class Detected(Event):
    """For the target of a mission that failed."""

    kind = "covert_detected"
    section = SECTION
    mission: Mission
    world: str
    unit: str = ""
    caught: bool
    sponsor: str | None = None
    fed: FalseReport = FalseReport.NONE
    seized: Amount = ZERO


class Rolled(Event):
    """For the GM alone."""

    kind = "covert_rolled"
    section = SECTION
    sponsor: str
    task: str
    terms: dict[str, int]
    chance: int
    roll: int
    failure: Failure | None = None
    fed: FalseReport = FalseReport.NONE
