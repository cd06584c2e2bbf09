"""Blockades, commerce raiding, planned strikes and wrecks."""

from typing import Literal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event


class Sortie(Event):
    kind = "sortie"

    what: Literal["on station", "no blockade", "no survey", "no target"]


class Preyed(Event):
    """A commerce raid. Its victim is not shown the dice."""

    kind = "preyed"
    section = "Battles"

    raider: str | None
    """None if the reader does not know."""
    yours: bool
    roll: Roll | None = None
    caught: bool = False
    lost: Amount = ZERO
    each_turn: Amount = ZERO
    turns: int = 0
    exposed: bool = False


class WreckWork(Event):
    kind = "wreck_work"
    section = "Construction"

    what: Literal[
        "left", "restored", "afloat", "interrupted", "scuttled", "withstood", "no force", "gone"
    ]
    ship: str
    roll: Roll | None = None
    fp: Amount = ZERO
    moves_at: Amount = ZERO
    fights_at: Amount = ZERO
    full_at: Amount = ZERO
    refund: Amount = ZERO
