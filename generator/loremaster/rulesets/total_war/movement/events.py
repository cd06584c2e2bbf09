"""What a faction hears of its own movements."""

from collections.abc import Sequence
from typing import Any

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Keyword
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.words import Spot


class Hitch(Keyword):
    NONE = "none"
    GONE = "gone"
    NO_ROOM = "no room"
    NO_FLEET = "no fleet"
    BLOCKADE = "blockade"
    PORT = "port"
    BLACKOUT = "blackout"
    NO_BASE = "no base"
    NO_LANDER = "no lander"
    NO_FOOTHOLD = "no foothold"
    TREATY = "treaty"
    REPULSED = "repulsed"
    UNDER_ATTACK = "under attack"
    NO_TARGET = "no target"


class Whereabouts(Event):
    """Where an order has left its force, and what stopped it if anything did."""

    kind = "whereabouts"
    world: str
    at: tuple[Spot, ...] = ()
    jumps_left: int = 0
    hitch: Hitch = Hitch.NONE
    refund: Amount = ZERO
    leader: bool = False
    """Whether it is about the leader alone."""
    back: int = 0
    """The turn at whose end it will be there, if it is on its way."""


class Misjump(Event):
    kind = "misjump"
    section = "Your forces"
    world: str
    ship: str
    roll: Roll
    risk: Amount
    lost_with: tuple[str, ...]


def tell_where(
    game: Game,
    plan: Plan,
    verdict: Verdict,
    world: str,
    units: Sequence[Unit],
    hitch: Hitch = Hitch.NONE,
    **more: Any,
) -> None:
    troops = [unit for unit in units if not unit.hull] or units
    at = tuple(spot for spot in Spot if any(unit.at == spot for unit in troops))
    game.report(
        plan,
        verdict,
        Whereabouts(place=world, world=game.worlds[world].name, at=at, hitch=hitch, **more),
    )
