"""What one step of a turn leaves for later steps to act on."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.plans import BasePlan
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.words import RaidType, Spot


class Grant(NamedTuple):
    """Income."""

    amount: Decimal
    reason: str
    rule: str


class Bill(NamedTuple):
    """Upkeep, which is paid whole or not at all."""

    faction: str
    key: str
    """The id of the unit, command or cell."""
    name: str
    amount: Decimal
    heading: str
    """What the ledger calls all bills of its kind."""
    rule: str
    strength: Decimal = Decimal(0)
    mercenary: bool = False


@dataclass
class Harm:
    """What this turn's fighting did to one unit."""

    unit: Unit
    opening_hp: int
    """Troops and hull, before its first loss."""
    lost: int = 0
    worth: Decimal = Decimal(0)
    """The price of the share of it that was lost."""
    by: str = ""
    """The side that last hit it."""


class Fallen(NamedTuple):
    """A unit that was destroyed or surrendered."""

    unit: Unit
    by: str
    began_with: list[str]
    """The types of its battalions as the engagement began."""


class Capture(NamedTuple):
    world: str
    location: Spot | None
    """None for the world itself, after its locations."""
    taker: str
    loser: str | None


class FactoryHit(NamedTuple):
    world: str
    by: str
    damage: int
    from_orbit: bool


class Offence(NamedTuple):
    """A breach of the Ares Conventions, or an open attack on a treaty partner."""

    culprit: str
    victim: str
    world: str
    what: str = ""


class Raided(NamedTuple):
    raider: str
    victim: str | None
    world: str
    type: RaidType
    succeeded: bool


class Ending(NamedTuple):
    """An engagement that is over. Raids are not among them."""

    world: str
    winners: list[str]
    losers: list[str]
    strength: dict[str, Decimal]
    """By side, the greatest attack value that it had there."""


@dataclass
class Records:
    unpaid: list[Bill] = field(default_factory=list)
    proceeds: list[tuple[str, Grant]] = field(default_factory=list)
    """By seller, what its goods fetched."""
    harm: dict[str, Harm] = field(default_factory=dict)
    """By unit id, whether or not it lives."""
    fallen: list[Fallen] = field(default_factory=list)
    captures: list[Capture] = field(default_factory=list)
    factory_hits: list[FactoryHit] = field(default_factory=list)
    breaches: list[Offence] = field(default_factory=list)
    betrayals: list[Offence] = field(default_factory=list)
    complaints: dict[str, set[str]] = field(default_factory=dict)
    """By faction, what ComStar holds against it."""
    abandoned: list[str] = field(default_factory=list)
    """The factions that are split among their neighbours this turn."""
    raids: list[Raided] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    dead_governors: set[str] = field(default_factory=set)
    """The worlds whose governor raiders killed."""
    dead_ambassadors: list[Offence] = field(default_factory=list)
    dead_leaders: set[str] = field(default_factory=set)
    lost_commands: int = 0
    """How many mercenary commands ceased to exist."""
    battlefields: set[tuple[str, Spot]] = field(default_factory=set)
    """Where a round was fought."""
    welcomes: set[tuple[str, str]] = field(default_factory=set)
    """By world and faction, conquests that would cost no loyalty."""
    struck: set[str] = field(default_factory=set)
    """The tags of the turncoats that changed sides."""
    safcon: set[str] = field(default_factory=set)
    """Units in a Clan trial, which ordinary combat leaves alone."""
    covers: dict[str, str] = field(default_factory=dict)
    """By unit id, the side that a raider passes for."""
    jumped: dict[str, Spot] = field(default_factory=dict)
    """By unit id, the point at which it arrived this turn."""
    soaked: dict[str, int] = field(default_factory=dict)
    """By unit id, how much of its soak it has used."""
    attacked: set[str] = field(default_factory=set)
    """Units that have made their one attack."""
    fought: set[str] = field(default_factory=set)
    """Units that were in a round on either side."""
    withdrawn: set[str] = field(default_factory=set)
    """Units that left a battle, by choice or not."""
    landing: set[str] = field(default_factory=set)
    """Units that are bound for the planet, and so are not docked."""
    lost_pd: Counter[str] = field(default_factory=Counter)
    """By world, levels that are gone and still count until the turn ends."""
    battered: set[str] = field(default_factory=set)
    """Worlds that have lost their one level to a P result (twr.defensive)."""
    pd_soaked: Counter[str] = field(default_factory=Counter)
    """By world, how much of its defences' soak is used."""
    surrendered: dict[str, str] = field(default_factory=dict)
    """By unit id, the side that it gave itself up to."""
    loot: list[tuple[BasePlan, Decimal]] = field(default_factory=list)
