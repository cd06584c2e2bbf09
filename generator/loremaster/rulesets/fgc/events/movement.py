"""What a faction learns of its own journeys, and of others' through its space."""

from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.core.model import Frozen


class Ending(StrEnum):
    ARRIVED = "arrived"
    ATTACKING = "attacking"
    UNDER_WAY = "under way"
    TURNED_BACK = "turned back"
    DESTROYED = "destroyed"
    MISJUMPED = "misjumped"
    BLOCKADED = "blockaded"
    SHIED = "shied"
    """It missed its pirate point, and its standing orders turned it back."""
    LEFT_BEHIND = "left behind"
    """It reached its target without the forces that the attack needed."""


class Journey(Frozen):
    """What became of the units of one order that started in one hex."""

    force: str
    route: tuple[str, ...]
    """The hexes that it entered, after the one that it started in."""
    ending: Ending
    hex: str
    landed_on: str = ""
    """The name of the world, if it is not in orbit."""
    fought_in: tuple[str, ...] = ()
    """The hexes where it was attacked on the way."""
    seen_in: tuple[str, ...] = ()
    """The hostile hexes whose owners saw it."""
    found_in: str = ""
    """Where it was discovered, if it moved clandestinely."""


class Travelled(Event):
    kind = "travelled"
    journeys: tuple[Journey, ...]
    by_circuit: bool = False


class PirateTransit(Event):
    kind = "pirate_transit"
    roll: Roll
    needed: int
    modifier: int = 0
    percent_lost: Amount


class Hindrance(StrEnum):
    PASSAGE_LOST = "passage lost"
    NOW_ALLIED = "now allied"
    LATE = "late"
    NO_CIRCUIT = "no circuit"
    CIRCUIT_FULL = "circuit full"


class Stayed(Event):
    """A legal move or attack that never set out."""

    kind = "stayed"
    because: Hindrance
    hexes: tuple[str, ...] = ()


class CircuitRan(Event):
    kind = "circuit_ran"
    hexes: tuple[str, ...]
    capacity: Amount
    load: Amount


class CircuitFault(StrEnum):
    PASSAGE_LOST = "passage lost"
    NOT_AGREED = "not agreed"
    TOUCHES_OLDER = "touches an older circuit"
    TOUCHES_NEW = "touches a new circuit"
    PARTNER_UNPAID = "partner unpaid"


class CircuitFailed(Event):
    kind = "circuit_failed"
    because: CircuitFault
    hexes: tuple[str, ...] = ()
    """Its own hexes that are at fault, or all of them if the owners disagree."""


class Crossing(Frozen):
    hex: str
    fp: Amount
    """With skill."""
    stopped: bool


class Intruders(Event):
    kind = "intruders"
    section = "What was seen of the enemy"
    visitor: str
    crossings: tuple[Crossing, ...]


class Guests(Intruders):
    kind = "guests"
    section = "Diplomacy"


class Voyaging(Event):
    kind = "voyaging"
    section = "Your forces"

    ready: int = 0
    force: str = ""
    """Given on arrival."""


class BlockadeRun(Event):
    """Told to both sides."""

    kind = "blockade_run"
    section = "Battles"

    runner: str
    roll: Roll
    through: bool
    caught: bool
    damage_to_runner: Amount = ZERO
    damage_to_blockade: Amount = ZERO
    damage_rolls: tuple[Roll, ...] = ()


class Biohazard(Event):
    kind = "biohazard"
    section = "Your forces"

    percent: Amount
    force: str
