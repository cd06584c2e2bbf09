"""Reserves, patrols, hunts, bombardment, guerrillas and nuclear war."""

from typing import Literal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.fgc.words import WorldClass


class Relief(Event):
    """What became of a reserve, an unplanned reinforcement or a patrol."""

    kind = "relief"
    section = "Battles"

    what: Literal["uncalled", "joined", "too late", "mustered", "quiet", "responded", "missed"]
    force: str = ""
    round: int = 0
    now_at: str = ""
    rolls: tuple[Roll, ...] = ()
    mp: Amount = ZERO
    source: str = ""


class Hunted(Event):
    kind = "hunted"

    what: Literal[
        "no lead", "out of range", "not there", "sprung", "met", "cannot fight", "cut off"
    ]
    now_at: tuple[str, ...] = ()


class Bombarded(Event):
    kind = "bombarded"
    section = "Battles"

    world: str
    by: str | None
    """None for the collateral damage of nuclear weapons."""
    roll: Roll | None
    """None if the interdiction held."""
    turns: int = 0
    destroyed: tuple[str, ...] = ()
    station: bool = False


class Underground(Event):
    kind = "underground"
    section = "Battles"

    what: Literal["hid", "endured", "uncovered", "found", "emerged"]
    where: str
    force: str = ""
    roll: Roll | None = None
    change: Amount = ZERO
    fp: Amount = ZERO


class NuclearTerror(Event):
    kind = "nuclear_terror"
    section = "Battles"
    headline = True

    warheads: int
    roll: Roll
    modifier: int
    total: int
    terrorized: bool
    neighbours: tuple[str, ...]
    capitals: tuple[str, ...]
    turns: int


class Ruin(Event):
    kind = "ruin"
    section = "Realms"

    world: str
    roll: Roll
    modifier: int
    status: WorldClass | None
    """What it has fallen to, if it has."""


class Arsenal(Event):
    kind = "arsenal"
    section = "Your forces"

    what: Literal["built", "moved", "gone", "site lost", "captured", "lost"]
    count: int
    where: str
