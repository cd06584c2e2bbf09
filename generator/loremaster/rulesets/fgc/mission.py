"""An attack that has reached its target. Movement makes it, and combat gives its outcome."""

from dataclasses import dataclass, field
from enum import Enum, auto

from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Facility, Objective, Operation


class Entry(Enum):
    """How a force came into its target hex (fgc.move.pirate)."""

    OPEN = auto()
    PIRATE = auto()
    FAILED_PIRATE = auto()
    INFILTRATED = auto()
    """Special forces always get in (fgc.sf.team)."""


@dataclass(kw_only=True, eq=False)
class Mission:
    plan: Plan
    operation: Operation
    objective: Objective
    hex: str
    world: str | None
    """None only for a naval battle."""
    facility: Facility | None = None
    """What a raid is to destroy."""
    units: list[Unit]
    """Already in the target hex, in orbit."""
    route: list[str]
    """From the hex that it started in to the target, both included."""
    home: dict[str, str | None] = field(default_factory=dict)
    """The world that each unit set out from, by unit id."""
    entry: Entry = Entry.OPEN
    standing: Standing = field(default_factory=Standing)
    """What the order itself chose. It is narrower than a unit's own standing orders."""
    quarry: list[Unit] | None = None
    """The only units that it fights, or for a hunt those that must fight it."""
    rounds: int = 0
    """How many rounds it is forced to fight."""
    refused_trial: bool = False
