"""What the orders that take a force to a world share: its ships and its route."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar, TypeVar

from loremaster.core.amounts import show
from loremaster.core.fields import Switch, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.harbour import require_unpledged
from loremaster.rulesets.total_war.orders.journey import Journey, chain_of, stops_ahead
from loremaster.rulesets.total_war.orders.lift import Lift
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import JumpPoint, Spot, Track
from loremaster.rulesets.total_war.worlds import World


class Aim(Enum):
    MOVE = auto()
    ASSAULT = auto()
    RAID = auto()
    BOMBARD = auto()
    TRIAL = auto()
    """It waits in space for the Clans' own steps."""


@dataclass(kw_only=True, eq=False)
class SortiePlan(Plan):
    aim: Aim
    units: list[str]
    origin: str
    target: str
    route: list[str]
    """The worlds after `origin`. Empty within one system."""
    point: Spot = Spot.ZENITH
    spots: list[Spot] = field(default_factory=list)
    """Where in the target system it is going, if the order says."""
    host: str | None = None
    """The ally whose ships carry it."""
    rented: bool = False
    """Whether it goes on rented ships (tw.move.rented-leg)."""

    @property
    def departing(self) -> list[str]:
        return self.units if self.route or any(spot.in_space for spot in self.spots) else []


@dataclass(eq=False)
class Mission:
    """A sortie that has reached its target system."""

    plan: SortiePlan
    came_from: str


S = TypeVar("S", bound=SortiePlan)


class Sortie(Journey):
    target_field: ClassVar[str] = ""
    """By default, the verb."""

    point: JumpPoint = JumpPoint.ZENITH
    """The jump point to arrive at. The pirate point gives surprise, and may cost the ship."""
    via: Texts = ()
    """Worlds to pass on the way. A fleet makes one jump a turn, and goes on by itself."""
    top_up: Switch = False
    """If the ships that you name are too few, add enough of the others there."""

    def force_and_target(self, desk: Desk) -> tuple[list[Unit], World]:
        where = self.target_field or self.verb
        text = getattr(self, where)
        units, target = together(lambda: self.named(desk), lambda: text and desk.world(text, where))
        require_ready(desk, units, self.units_field.rstrip("_"))
        return units, target or desk.worlds[units[0].world]

    def sortie(
        self,
        desk: Desk,
        kind: type[S],
        aim: Aim,
        rule: str,
        doing: str,
        *,
        lifts_off: bool = False,
        **more: Any,
    ) -> S:
        """The plan. `doing` starts its summary, as `Assault`, and `more` sets its other fields."""
        units, target = self.force_and_target(desk)
        origin = units[0].world
        stops = [desk.world(text, "via").id for text in self.via]
        route = route_through(desk, [origin, *stops, target.id])
        units, warnings = self._embark(desk, units, aim, jumping=bool(route), lifts_off=lifts_off)
        ids = sorted(unit.id for unit in units)
        pinned = {self.units_field: tuple(ids), self.target_field or self.verb: target.id}
        ahead = stops_ahead(stops, [origin, *route[:1]])
        plan = kind(
            order=self,
            faction=desk.me,
            key=f"{self.verb} {target.id} {' '.join(ids)}",
            summary=f"{doing} {target.name} with {force_name(units)}",
            rule=rule,
            claims=claims_on(units),
            warnings=warnings,
            pinned=self.model_copy(update=pinned | {"via": ahead}),
            aim=aim,
            units=ids,
            origin=origin,
            target=target.id,
            route=route,
            point=more.pop("point", Spot(self.point.value)),
            **more,
        )
        if desk.resuming is None:
            plan.warnings += _hazards(desk, plan)
        return plan

    def _embark(
        self, desk: Desk, units: list[Unit], aim: Aim, *, jumping: bool, lifts_off: bool
    ) -> tuple[list[Unit], list[str]]:
        """The force with its ships and their passengers, and warnings about any left behind."""
        rises = jumping or lifts_off
        afloat = [unit for unit in units if rises or unit.at.in_space]
        at_home = aim == Aim.MOVE and desk.worlds[units[0].world].owner in desk.friends
        if at_home and not rises:
            # From orbit, any friendly dropship there ferries them down.
            afloat = [unit for unit in afloat if unit.hull or unit.at != Spot.ORBIT]
        lift = Lift(desk, afloat, stays=None if rises else Spot.ORBIT)
        lift.add_ships(self.units_field.rstrip("_"), jumping=jumping, top_up=self.top_up)
        welcome = aim == Aim.MOVE or desk.resuming is not None
        going, warnings = lift.passengers(welcome=welcome, jumping=jumping)
        return [*units, *lift.units[len(afloat) :], *going], warnings


def _hazards(desk: Desk, plan: SortiePlan) -> Iterator[str]:
    if (jumps := len(plan.route)) > 1:
        where, turn = desk.worlds[plan.target].name, desk.turn + jumps - 1
        yield f"The route to {where} is {jumps} jumps long, so the force arrives in turn {turn}."
    if jumps and plan.point == Spot.PIRATE and not navigates_safely(desk.rules, desk.own):
        risk = show(desk.rules.movement.pirate_point_risk)
        yield f"At the pirate point each jumpship has a {risk}% risk of being lost with all aboard."


def navigates_safely(rules: Rules, faction: Faction) -> bool:
    """tw.move.pirate-point."""
    return faction.is_clan or faction.level(Track.JUMPSHIP) >= rules.movement.safe_from_level


def require_ready(desk: Desk, units: Sequence[Unit], field: str) -> None:
    """All in one system, and none that has just appeared or is pledged to a trial."""
    require_unpledged(desk, claims_on(units))
    places = sorted({desk.worlds[unit.world].name for unit in units})
    if len({unit.world for unit in units}) > 1:
        raise RefusalError(f"They are at {listing(places)}. Give each group its own order.", field)
    if new := [unit.name for unit in units if unit.new_until >= desk.turn]:
        raise RefusalError(f"{listing(new)} only just appeared, and must wait a turn.", field)


def route_through(desk: Desk, stops: Sequence[str]) -> list[str]:
    """It keeps to friendly space, unless that is more than one jump longer."""

    def leg(start: str, end: str) -> list[str] | None:
        direct = desk.starways.route(start, end)
        if not direct or len(direct) == 1:
            return direct
        friendly = desk.starways.route(start, end, desk.friendly_space.__contains__)
        return friendly if friendly and len(friendly) <= len(direct) + 1 else direct

    return chain_of(desk, stops, leg, "No chain of jumps leads")


def require_landing(desk: Desk, plan: SortiePlan, field: str) -> None:
    units = [desk.own.units[id_] for id_ in plan.units]
    if not any(desk.gauge.ground(unit) for unit in units):
        raise RefusalError("This needs at least one battalion of ground troops.", field)
    afloat = plan.route or any(unit.at.in_space for unit in units if not unit.hull)
    if afloat and not Stowage(desk.gauge, units).can_land:
        raise RefusalError("None of its ships can land troops. Add a dropship that can.", field)


def require_locations(world: World, spots: Sequence[Spot], field: str) -> None:
    for spot in spots:
        if not spot.in_space and spot not in world.locations:
            raise RefusalError(
                f"{world.name} has no {spot}. It has {listing(world.locations)}.", field
            )


def strike_forces(desk: Desk) -> Iterator[tuple[Unit, World]]:
    """For examples: a regiment that has ships at hand, and a hostile world next door."""
    for id_, units in desk.forces.items():
        regiment = next((unit for unit in units if desk.gauge.ground(unit)), None)
        if regiment and any(unit.hull for unit in units):
            near = (desk.worlds[each] for each in desk.starways.neighbours(id_))
            yield from ((regiment, w) for w in near if desk.relations.hostile(desk.me, w.owner))
