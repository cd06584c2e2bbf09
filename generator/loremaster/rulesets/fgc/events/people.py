"""What befalls characters."""

from typing import Literal

from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.core.model import Frozen


class Fortune(Event):
    kind = "fortune"
    section = "Characters"

    name: str
    what: Literal[
        "entered", "changed", "retired", "not a vip", "vip", "arrived", "boarded", "no berth",
        "turned back", "captured", "holding", "killed", "wounded", "released", "spared", "no duel",
        "slipped away", "gone",
    ]  # fmt: skip
    other: str = ""
    """The other faction concerned."""
    roll: Roll | None = None


class Bout(Frozen):
    rolls: tuple[int, int]
    """With modifiers, in the order of the duellists."""
    winner: int
    extra_hits: int = 0
    injuries: tuple[str, ...] = ()


class Duelled(Event):
    kind = "duel"
    section = "Characters"

    names: tuple[str, str]
    modifiers: tuple[int, int]
    bouts: tuple[Bout, ...]
    winner: int
    ending: Literal["points", "knockout", "death"]
