"""A turn in progress: the state that the phases change, and the means to record each change."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from loremaster.core.amounts import total
from loremaster.core.dice import Numbered, Roll
from loremaster.core.events import Audience, Event, Verdict
from loremaster.core.ledger import Ledger
from loremaster.core.orders import Order
from loremaster.core.turn import Journal, Turn
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Sighting, State, Unit
from loremaster.rulesets.fgc.view import view_of
from loremaster.rulesets.fgc.words import FP, Skill

P = TypeVar("P", bound=Plan)


@dataclass
class Fallout:
    """The warheads used in one hex this turn."""

    warheads: int = 0
    on_ground: Counter[str] = field(default_factory=Counter)
    """By world."""
    civilians: bool = False
    factions: set[str] = field(default_factory=set)


class Game:
    def __init__(self, rules: Rules, opening: State, turn: Turn, ledger: Ledger) -> None:
        self.rules = rules
        self.turn = opening.turn
        self.orders = turn.orders
        self.open = turn.open
        self.covert = turn.covert
        self.journal = Journal(turn)
        self.ledger = ledger
        self.desks = {
            faction: Desk(rules, view_of(opening, Audience(faction)))
            for faction in sorted(opening.factions)
        }
        """What each faction knew as the turn opened."""
        self.state = State.model_validate(opening.model_dump())
        self.worlds = {i: w for hex_ in self.state.hexes.values() for i, w in hex_.worlds.items()}
        self.purses: dict[str, Purse] = {}
        self.plans: list[Plan] = []
        """The legal ones, by faction and key. After payment, only those that were paid for."""
        self.missions: list[Mission] = []
        self.days_late = turn.days_late
        self.standing_by: set[str] = set()
        """Units whose orders keep them from defending where they are."""
        self.masks: dict[tuple[str, str], str] = {}
        """By faction and target hex, whom disinformation makes its forces there pass for."""
        self.masked: dict[str, str] = {}
        """The same for each unit on such an attack."""
        self.sidelined: dict[str, dict[int, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
        """By unit and round, the percent of it that cannot fight. Round 0 is the whole turn."""
        self.fallout: dict[str, Fallout] = defaultdict(Fallout)
        self.confused: dict[str, tuple[Unit, Skill]] = {}
        """Units that headhunters have cost a level for the turn, with the skill that they had."""
        self.outdated, self.state.outdated = self.state.outdated, {}
        """The worlds whose news was delayed last turn."""
        self.arrears: dict[str, Decimal] = {}
        """What each mercenary command could not pay."""
        self.doomed: set[str] = set()
        """Stations that were destroyed. They leave the map as the turn closes."""
        self._numbered = Numbered(turn.covert)

    def throw(self, purpose: str, place: str, role: str = "", dice: int = 2) -> Roll:
        """Covert d6, numbered among the like rolls of this turn."""
        return self._numbered.roll(purpose, place, role, dice=dice, sides=6)

    def lot(self, purpose: str, place: str, role: str = "") -> int:
        return self._numbered.lot(purpose, place, role)

    def on_hidden_world(self, unit: Unit) -> bool:
        """No rival can find it there, or the fight or report would give the world away."""
        return bool(unit.world and self.worlds[unit.world].hidden)

    def name(self, faction: str) -> str:
        return self.state.factions[faction].name

    def plans_of(self, kind: type[P]) -> list[P]:
        return [plan for plan in self.plans if isinstance(plan, kind)]

    def report(self, plan: Plan, verdict: Verdict, event: Event) -> None:
        """Tell a faction what came of its order. Every plan needs this at least once."""
        self.journal.outcome(plan.faction, plan.order, verdict, event, plan.summary)

    def carry(self, plan: Plan, order: Order) -> None:
        """Give `order`, which names things by id, again next turn."""
        plan.carry(order, self.state.factions[plan.faction].carried, self.covert)

    def units(self, faction: str, ids: Iterable[str]) -> list[Unit]:
        """Those of these units that still exist."""
        units = self.state.factions[faction].units
        return [units[id_] for id_ in ids if id_ in units]

    def strength(self, units: Iterable[Unit]) -> Decimal:
        return total(self.rules.strength(unit) for unit in units)

    def standing(self, faction: str, hex_id: str = "", unit: Unit | None = None) -> Standing:
        """The standing orders in force, with no field left empty."""
        own = self.state.factions[faction]
        standing = own.standing.over(self.rules.standing)
        if hex_id in own.hex_standing:
            standing = own.hex_standing[hex_id].over(standing)
        return unit.standing.over(standing) if unit else standing

    def add_unit(self, faction: str, unit: Unit, origin: str, reason: str, rule: str) -> None:
        """Give a faction a new unit. `origin` keys its id: unique this turn, and made of ids."""
        unit.id = f"u-{self.covert.token('new unit', origin, role=faction)}"
        unit.faction = faction
        self.state.factions[faction].units[unit.id] = unit
        self.ledger.post(faction, FP, unit.fp, reason, rule)

    def change_fp(self, unit: Unit, change: Decimal, reason: str, rule: str) -> None:
        """Every gain or loss of a unit's FP goes through here. A loss of all of it is the end."""
        unit.fp += change
        self.ledger.post(unit.faction, FP, change, reason, rule)
        if change < 0 and not unit.fp:
            self.remove_unit(unit, reason, rule)

    def remove_unit(self, unit: Unit, reason: str, rule: str) -> None:
        self.ledger.post(unit.faction, FP, -unit.fp, reason, rule)
        unit.fp -= unit.fp
        del self.state.factions[unit.faction].units[unit.id]

    def see(self, viewer: str, sighting: Sighting) -> None:
        """Remember a sighting, in place of any older one of that faction at that place."""
        own = self.state.factions[viewer]
        where = (sighting.hex, sighting.world, sighting.faction)
        kept = [s for s in own.sightings if (s.hex, s.world, s.faction) != where]
        own.sightings = [*kept, sighting]
