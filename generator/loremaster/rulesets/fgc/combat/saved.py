"""An invasion that has spilled over into the next turn (fgc.combat.spill-over)."""

from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.model import Id, Model
from loremaster.rulesets.fgc.standing import Standing


class Leaving(StrEnum):
    """Why a unit is quitting a fight."""

    ROUTED = "routed"
    BEATEN = "beaten"
    BARRED = "barred"
    NO_TROOPS = "no troops"
    DONE = "done"
    LOSSES = "losses"
    UNCOMMITTED = "uncommitted"
    ORDERED = "ordered"
    RECALLED = "recalled"
    QUIT = "quit"
    YIELDED = "yielded"

    @property
    def chosen(self) -> bool:
        """A force that chose to leave, and cannot, fights on instead of surrendering."""
        return self in (Leaving.LOSSES, Leaving.UNCOMMITTED, Leaving.ORDERED, Leaving.QUIT)


class Interdiction(Model):
    opening_fp: Amount = ZERO
    damage: Amount = ZERO
    broken: bool = False


class Record(Model):
    """How a side stands."""

    battles_won: int = 0
    modifier: int = 0
    won_last: bool = False
    landed: bool = False
    screen: Interdiction | None = None
    """Its defensive interdiction."""
    pursuit: Interdiction | None = None
    """Its offensive one."""


class Tally(Model):
    """One faction's stake in a fight. Sides form anew each turn, as alliances may change."""

    attacking: bool
    opening_fp: Amount = ZERO
    committed_fp: Amount = ZERO
    captured_fp: Amount = ZERO


class SavedUnit(Model):
    orders: Standing = Standing()
    """What its invasion order chose."""
    route: list[str] = []
    home: Id | None = None
    leaving: Leaving | None = None
    disrupted: bool = False
    screening: bool = False
    fought: bool = False


class SavedInvasion(Model):
    ground_battles: int = 0
    idle_turns: int = 0
    """Whole turns in a row without a ground battle."""
    damage: Amount = ZERO
    """For salvage, which is paid when the invasion ends."""
    rolled: bool = False
    """Whether dice, and not MegaMek, have decided any of it."""
    tallies: dict[Id, Tally] = {}
    records: dict[Id, Record] = {}
    """By faction, that of its side."""
    units: dict[Id, SavedUnit] = {}
