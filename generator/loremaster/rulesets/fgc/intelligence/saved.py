"""What units did in recent turns, which the state keeps for spies to find."""

from loremaster.core.model import Frozen, Id

HOLD = "hold"


class Errand(Frozen):
    """What a unit does in one turn."""

    order: str = HOLD
    start: str
    end: str
    hex: str = ""
    """Its target, if it has one."""
    world: Id | None = None
    route: tuple[str, ...] = ()
    """The hexes that it is to enter."""


class Entry(Frozen):
    faction: Id
    units: tuple[Id, ...]
    errand: Errand


class Log(Frozen):
    """One turn. A unit with no entry had no order and stayed where it was."""

    turn: int
    entries: tuple[Entry, ...] = ()
