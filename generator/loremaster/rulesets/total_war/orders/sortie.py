"""What the orders that take a force to a world share: its ships and its route."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import Any, ClassVar, TypeVar

from loremaster.core.amounts import show
from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import counted, listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import JumpPoint, Spot, Track, Vessel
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


@dataclass(eq=False)
class Mission:
    """A sortie that has reached its target system."""

    plan: SortiePlan
    came_from: str


S = TypeVar("S", bound=SortiePlan)


class Sortie(TwOrder):
    units_field: ClassVar[str] = "with_"
    target_field: ClassVar[str] = ""
    """By default, the verb."""

    point: JumpPoint = JumpPoint.ZENITH
    """The jump point to arrive at. The pirate point gives surprise, and may cost the ship."""
    via: Texts = ()
    """Worlds to pass on the way. A fleet makes one jump a turn, and goes on by itself."""

    def force_and_target(self, desk: Desk) -> tuple[list[Unit], World]:
        where, typed = self.target_field or self.verb, self.units_field.rstrip("_")
        named = getattr(self, where)
        units, target = together(
            lambda: desk.units(getattr(self, self.units_field), typed),
            lambda: named and desk.world(named, where),
        )
        require_ready(desk, units, typed)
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
        origin, typed = units[0].world, self.units_field.rstrip("_")
        stops = [desk.world(text, "via").id for text in self.via]
        route = route_through(desk, [origin, *stops, target.id])
        afloat = [u for u in units if route or lifts_off or u.at.in_space]
        units = [*units, *_lift(desk, afloat, typed, jumping=bool(route))]
        ids = sorted(unit.id for unit in units)
        pinned = {self.units_field: tuple(ids), self.target_field or self.verb: target.id}
        ahead = tuple(stop for stop in stops if stop not in (origin, *route[:1]))
        plan = kind(
            order=self,
            faction=desk.me,
            key=f"{self.verb} {target.id} {' '.join(ids)}",
            summary=f"{doing} {target.name} with {force_name(units)}",
            rule=rule,
            claims=claims_on(units),
            pinned=self.model_copy(update=pinned | {"via": ahead}),
            aim=aim,
            units=ids,
            origin=origin,
            target=target.id,
            route=route,
            point=more.pop("point", Spot(self.point.value)),
            **more,
        )
        if len(route) > 1:
            plan.warnings.append(f"It is {counted(len(route), 'jump')} away, at one jump a turn.")
        if route and plan.point == Spot.PIRATE and not navigates_safely(desk.rules, desk.own):
            risk = show(desk.rules.movement.pirate_point_risk)
            plan.warnings.append(f"At the pirate point each jumpship has a {risk}% risk of loss.")
        return plan


def navigates_safely(rules: Rules, faction: Faction) -> bool:
    """tw.move.pirate-point."""
    return faction.is_clan or faction.level(Track.JUMPSHIP) >= rules.movement.safe_from_level


def require_ready(desk: Desk, units: Sequence[Unit], field: str) -> None:
    """All in one system, and none that has just appeared."""
    places = sorted({desk.worlds[unit.world].name for unit in units})
    if len({unit.world for unit in units}) > 1:
        raise RefusalError(f"They are at {listing(places)}. Give each group its own order.", field)
    if new := [unit.name for unit in units if unit.new_until >= desk.turn]:
        raise RefusalError(f"{listing(new)} only just appeared, and can move next turn.", field)


def route_through(desk: Desk, stops: Sequence[str]) -> list[str]:
    """It keeps to friendly space, unless that is more than one jump longer."""
    route: list[str] = []
    for start, end in pairwise(stops):
        direct = desk.starways.route(start, end)
        if direct is None:
            names = f"{desk.worlds[start].name} to {desk.worlds[end].name}"
            raise RefusalError(f"No chain of jumps leads from {names}.")
        friendly = direct[1:] and desk.starways.route(
            start, end, lambda w: desk.worlds[w].owner in desk.friends
        )
        route += friendly if friendly and len(friendly) <= len(direct) + 1 else direct
    return route


def _lift(desk: Desk, units: Sequence[Unit], field: str, *, jumping: bool) -> list[Unit]:
    """The ships to add. An order that names no ship of a kind gets just enough of those there."""
    if not units:
        return []
    gauge, added = desk.gauge, list[Unit]()
    spots = {unit.at for unit in units}
    here = desk.forces[units[0].world]
    busy = {*(desk.resuming or ()), *(unit.id for unit in units)}
    idle = [u for u in here if u.hull and u.id not in busy and u.new_until < desk.turn]
    idle.sort(key=lambda u: (u.at not in spots, -gauge.ship(u).battalions, gauge.ship(u).dropships))

    def lacking(ships: Sequence[Unit]) -> int:
        stowage = Stowage(gauge, [*units, *ships])
        return len(stowage.adrift) * 1000 + len(stowage.undocked) * jumping

    for kind in (Vessel.DROPSHIP, Vessel.JUMPSHIP):
        if not any(gauge.is_a(unit, kind) for unit in units):
            for ship in (each for each in idle if gauge.is_a(each, kind)):
                added += [ship] if lacking([*added, ship]) < lacking(added) else []
    stowage = Stowage(gauge, [*units, *added])
    if short := stowage.shortage(jumping=jumping):
        advice = "Add ships that are in the same system, or send fewer units."
        raise RefusalError(f"This force needs {short}. {advice}", field)
    return added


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
    """For menus: a regiment that has ships at hand, and a hostile world next door."""
    for id_, units in desk.forces.items():
        regiment = next((unit for unit in units if desk.gauge.ground(unit)), None)
        if regiment and any(unit.hull for unit in units):
            near = (desk.worlds[each] for each in desk.starways.neighbours(id_))
            yield from ((regiment, w) for w in near if desk.relations.hostile(desk.me, w.owner))
