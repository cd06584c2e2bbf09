"""What goes into an exchange of fire, and what each side's part in it comes to."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount, Number
from loremaster.core.dice import Roll
from loremaster.core.model import Frozen, Model
from loremaster.rulesets.fgc.rules.combat import Critical


class Arena(StrEnum):
    SPACE = "space"
    GROUND = "ground"
    INTERDICTION = "interdiction"
    """Transports against an interdictor, on a table of their own."""
    BOARDING = "boarding"


@dataclass(frozen=True, kw_only=True)
class Combatant:
    role: str
    """Its name in dice keys: the ids of its factions, joined by `+`."""
    fp: Decimal
    """Committed, with skill."""
    exposed: Decimal
    """All that it can lose: damage beyond `fp` spills onto what was held back (r.commit)."""
    enemies: tuple[str, ...]
    defending: bool = False
    modifier: int = 0
    priority: str | None = None
    forces_retreat: bool = False
    has_ships: bool = False
    has_boarders: bool = False


class CriticalEvent(Frozen):
    roll: Roll
    effect: Critical
    """As it applied: an event that found no ship has lost its feat."""
    no_ship: bool = False


class Check(Frozen):
    roll: Roll
    against: str
    blunder: bool
    """Earned by the enemy's low roll, not by the roller's high one."""
    events: tuple[CriticalEvent, ...] = ()
    forced_retreat: bool = False


class Volley(Model):
    """All of it is public."""

    role: str
    fp: Amount
    held_back: Amount
    """By `commit` orders, which are disclosed once the fight is done (fgc.combat.commit)."""
    roll: Roll | None
    """None if it was played in MegaMek."""
    modifier: int
    total: int
    percent: Number
    target: str
    """The enemy given the largest share of its fire."""
    checks: list[Check]
    change_to: dict[str, Number]
    """By enemy, the percent that both sides' critical events add to its damage."""
    dealt_to: dict[str, Amount]
    dealt: Amount = ZERO
    taken: Amount = ZERO
    lost: Amount = ZERO
    """The damage taken, less any overkill."""
    captured_by: dict[str, Amount]
    recovered: Amount = ZERO
    destroyed: bool = False
    disrupted: bool = False
    routed: bool = False

    def effects(self, against: str | None = None) -> list[Critical]:
        return [
            event.effect
            for check in self.checks
            if against in (None, check.against)
            for event in check.events
        ]


class Exchange(Frozen):
    round: int
    arena: Arena
    volleys: tuple[Volley, ...]
    winner: str | None
    played: bool = False
    tied: bool = False
    """The best two did equally well, so any winner won as the defender."""
