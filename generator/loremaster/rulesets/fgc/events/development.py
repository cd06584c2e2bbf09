"""News of training, repairs, refits, trades, exploration and research."""

from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.fgc.words import Skill


class Interruption(StrEnum):
    LOST = "lost"
    ENGAGED = "engaged"
    MOVED = "moved"
    SITE = "site"
    SHIP_LOST = "ship lost"


class WorkInterrupted(Event):
    kind = "unit_work_interrupted"
    unit: str
    why: Interruption
    refund: Amount


class Trained(Event):
    kind = "trained"
    unit: str
    skill: Skill
    strength: Amount


class Repaired(Event):
    kind = "repaired"
    unit: str
    gain: Amount
    fp: Amount
    full_fp: Amount
    missing: int
    """The percentage that set the target."""
    target: int | None
    roll: Roll | None
    keeps_skill: bool
    skill: Skill
    refund: Amount = ZERO
    waived: bool = False
    short_of: str = ""


class Refitted(Event):
    kind = "refitted"
    unit: str
    ship: str
    type: str
    fp: Amount
    full_fp: Amount


class Deal(StrEnum):
    SETTLED = "settled"
    UNMATCHED = "unmatched"
    OFFERED = "offered"
    YOU_LACK = "you lack"
    THEY_LACK = "they lack"
    NO_PASSAGE = "no passage"


class Traded(Event):
    kind = "traded"
    section = "Diplomacy"
    other: str
    deal: Deal
    gives: str
    gets: str
    units: tuple[str, ...] = ()
    """Those received, each with its place."""


class Searched(Event):
    kind = "searched"
    rolls: tuple[Roll, ...]
    modifier: int
    totals: tuple[int, ...]
    target: int
    lead: bool | None
    """Whether the GM accepted it. None if none was offered."""
    found: tuple[str, ...]
    upgrade_from: int


class WorldFound(Event):
    kind = "world_found"
    section = "Realms"
    world: str
    owner: str


class Researched(Event):
    kind = "researched"
    section = "Research"
    roll: Roll
    target: int
    free: bool
    success: bool
    breakthrough: str = ""
    rp: Amount = ZERO
