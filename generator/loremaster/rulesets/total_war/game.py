"""A turn in progress: the state that the phases change, and the means to record each change."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import TypeVar

from loremaster.core.dice import Numbered, Roll
from loremaster.core.events import Audience, Event, Verdict
from loremaster.core.ledger import Ledger
from loremaster.core.orders import Order
from loremaster.core.turn import Journal, Turn
from loremaster.rulesets.total_war.accounts import open_ledger, size_of
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.gauge import Gauge, makeup
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.sortie import Mission
from loremaster.rulesets.total_war.records import Records
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.standing import Standing
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.state import Sighting, State
from loremaster.rulesets.total_war.view import view_of
from loremaster.rulesets.total_war.words import BATTALIONS, CREDITS, HONOR, REBELS, SALVAGE, Spot
from loremaster.rulesets.total_war.worlds import worlds_in

P = TypeVar("P", bound=Plan)


class Game:
    def __init__(self, rules: Rules, opening: State, turn: Turn) -> None:
        self.rules, self.turn, self.orders = rules, opening.turn, turn.orders
        self.days_late = turn.days_late
        self.open, self.covert = Numbered(turn.open), Numbered(turn.covert)
        self._carrying_dice = turn.covert
        self.journal = Journal(turn)
        self.state = State.model_validate(opening.model_dump())
        self.factions = dict(sorted(self.state.factions.items()))
        self.desks = {id_: Desk(rules, view_of(opening, Audience(id_))) for id_ in self.factions}
        """What each faction knew as the turn opened."""
        self.worlds = dict(sorted(worlds_in(self.state.hexes).items()))
        self.starways = Starways(self.worlds)
        self.relations = Relations(self.state.treaties)
        self.gauge = Gauge(rules, self.factions)
        self.ledger: Ledger = open_ledger(self.factions.values())
        self.plans: list[Plan] = []
        """The legal ones, by faction and key. After payment, only those that were paid for."""
        self.missions: list[Mission] = []
        """The sorties that have reached their target system."""
        self.records = Records()
        self._units = {unit.id: unit for unit in self.state.units()}
        self._by_world: dict[str, dict[str, Unit]] = defaultdict(dict)
        for unit in self._units.values():
            self._by_world[unit.world][unit.id] = unit

    # Orders and news

    def plans_of(self, kind: type[P]) -> list[P]:
        return [plan for plan in self.plans if isinstance(plan, kind)]

    def report(self, plan: Plan, verdict: Verdict, event: Event) -> None:
        """Every plan needs this at least once. The last verdict stands."""
        self.journal.outcome(plan.faction, plan.order, verdict, event, plan.summary)

    def carry(self, plan: Plan, order: Order) -> None:
        """Give `order`, which names things by id, again next turn."""
        plan.carry(order, self.factions[plan.faction].carried, self._carrying_dice)

    def tell(self, sides: Iterable[str | None], event: Event) -> None:
        """Tell each of them that is a faction, once."""
        for faction in sorted({side for side in sides if side in self.factions and side}):
            self.journal.tell(faction, event)

    def announce(self, world: str, witnesses: Iterable[str | None], event: Event) -> None:
        """Public news of a world. Of a hidden one, only its owner and the witnesses hear."""
        if self.worlds[world].hidden:
            self.tell([*witnesses, self.worlds[world].owner], event)
        else:
            self.journal.announce(event)

    def percentile(self, purpose: str, place: str, role: str = "") -> Roll:
        """A covert d100. It succeeds at or under its chance (twr.percent)."""
        return self.covert.roll(purpose, place, role, dice=1, sides=100)

    def standing(self, faction: str, world: str = "", unit: Unit | None = None) -> Standing:
        """The standing orders in force, with no field left empty."""
        standing = self.rules.standing
        if own := self.factions.get(faction):
            standing = own.standing.over(standing)
            standing = (
                own.world_standing[world].over(standing)
                if world in own.world_standing
                else standing
            )
        return unit.standing.over(standing) if unit else standing

    def orders_of(self, unit: Unit) -> Standing:
        return self.standing(unit.faction, unit.world, unit)

    def see(self, viewer: str, units: Iterable[Unit]) -> None:
        """Remember these units, in place of any older sighting of their side at their spot."""
        groups: dict[tuple[str, Spot, str], list[Unit]] = defaultdict(list)
        for unit in units:
            groups[unit.world, unit.at, self.records.covers.get(unit.id, unit.faction)].append(unit)
        if not groups:
            return
        own = self.factions[viewer]
        own.sightings = [s for s in own.sightings if (s.world, s.at, s.faction) not in groups]
        for (world, at, side), seen in groups.items():
            plain = [unit for unit in seen if unit.id not in self.records.covers]
            what = ", ".join(filter(None, (makeup(plain), "raiders" * (len(plain) < len(seen)))))
            names = [unit.name for unit in plain]
            figures = {"units": names, "what": what, "strength": self.gauge.av(*seen)}
            own.sightings.append(
                Sighting(turn=self.turn, world=world, at=at, faction=side, **figures)
            )

    # Money

    def has(self, faction: str, resource: str = CREDITS) -> Decimal:
        return self.ledger.balance(faction, resource)

    def post(self, faction: str, resource: str, amount: Decimal, reason: str, rule: str) -> None:
        """Every gain or loss of credits, honor or salvage goes through here."""
        self.ledger.post(faction, resource, amount, reason, rule)
        if resource in (CREDITS, HONOR, SALVAGE):
            setattr(self.factions[faction], resource, self.has(faction, resource))

    # Units

    def unit(self, id_: str | None) -> Unit | None:
        """Whoever has it now, if it still exists."""
        return self._units.get(id_ or "")

    def units(self, faction: str, ids: Iterable[str]) -> list[Unit]:
        """Those of these units that the faction still has."""
        found = (self._units.get(id_) for id_ in ids)
        return [unit for unit in found if unit and unit.faction == faction]

    def force(self, mission: Mission) -> list[Unit]:
        """What is left of it in its target system."""
        units = self.units(mission.plan.faction, mission.plan.units)
        return [u for u in units if u.world == mission.plan.target and u.away_until < self.turn]

    def units_at(self, world: str, at: Spot | None = None) -> list[Unit]:
        """Everyone's in that system, or at one spot of it, by id. None that is away."""
        here = sorted(self._by_world.get(world, {}).items())
        return [u for _, u in here if u.away_until < self.turn and at in (None, u.at)]

    def friends_at(self, faction: str, world: str, at: Spot | None = None) -> list[Unit]:
        """Those of `units_at` that are its own or its allies'."""
        return [u for u in self.units_at(world, at) if self.relations.friendly(faction, u.faction)]

    def occupied(self) -> list[str]:
        """The systems that hold any unit."""
        return sorted(world for world, units in self._by_world.items() if units)

    def threatened(self, world: str, faction: str) -> bool:
        """twr.threatened."""
        return any(self.relations.hostile(faction, unit.faction) for unit in self.units_at(world))

    def place(self, unit: Unit, world: str, at: Spot) -> None:
        """The only way to move a unit. A ship that is sent to a location stops in orbit."""
        del self._by_world[unit.world][unit.id]
        unit.raider &= world == unit.world
        unit.world, unit.at = world, Spot.ORBIT if unit.hull and not at.in_space else at
        self._by_world[world][unit.id] = unit
        own = self.factions.get(unit.faction)
        if own and own.leader and own.leader.unit == unit.id:
            own.leader.world = world
        if own and self.worlds[world].hidden and world not in own.charted:
            own.charted.append(world)

    def add_unit(self, side: str, unit: Unit, origin: str, reason: str, rule: str) -> Unit:
        """It gets a new id, keyed by `origin`, which is made of ids. `side` may be REBELS."""
        unit.id, unit.faction = f"u-{self.covert.token('new unit', origin, side)}", side
        self._roster(side)[unit.id] = self._units[unit.id] = unit
        self._by_world[unit.world][unit.id] = unit
        self.place(unit, unit.world, unit.at)
        self._count(side, *size_of(unit), reason, rule)
        return unit

    def remove_unit(self, unit: Unit, reason: str, rule: str) -> None:
        """A leader who was with it is left on its world."""
        resource, size = size_of(unit)
        self._count(unit.faction, resource, -size, reason, rule)
        del self._roster(unit.faction)[unit.id], self._units[unit.id]
        del self._by_world[unit.world][unit.id]
        for academy in self.state.works.academies.values():
            academy.courses.pop(unit.id, None)
        own = self.factions.get(unit.faction)
        if own and own.leader and own.leader.unit == unit.id:
            own.leader.unit = None

    def transfer_unit(self, unit: Unit, side: str, reason: str, rule: str) -> Unit:
        """Returns the unit as its new side has it: with a new id, and none of its old orders."""
        self.remove_unit(unit, reason, rule)
        fresh = {
            "standing": Standing(),
            "formation": "",
            "cover": "",
            "parent": None,
            "command": None,
        }
        if unit.hull and self.records.covers.get(unit.id, unit.faction) != unit.faction:
            # Its name would give away the raider (tw.raid.framing).
            fresh["name"] = f"Captured {unit.hull.type}"[:120]
        return self.add_unit(side, unit.model_copy(update=fresh, deep=True), unit.id, reason, rule)

    def add_battalion(self, unit: Unit, battalion: Battalion, reason: str, rule: str) -> None:
        unit.battalions.append(battalion)
        self._count(unit.faction, BATTALIONS, 0 if unit.hull else 1, reason, rule)

    def remove_battalion(self, unit: Unit, battalion: Battalion, reason: str, rule: str) -> None:
        """A regiment ends with its last battalion."""
        unit.battalions = [each for each in unit.battalions if each is not battalion]
        self._count(unit.faction, BATTALIONS, 0 if unit.hull else -1, reason, rule)
        if not (unit.hull or unit.battalions):
            self.remove_unit(unit, reason, rule)

    def _roster(self, side: str) -> dict[str, Unit]:
        return self.state.rebels if side == REBELS else self.factions[side].units

    def _count(self, side: str, resource: str, change: int, reason: str, rule: str) -> None:
        if side != REBELS:
            self.ledger.post(side, resource, Decimal(change), reason, rule)
