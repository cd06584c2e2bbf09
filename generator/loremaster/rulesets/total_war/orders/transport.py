"""Civilian transport."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.fields import Switch, Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    SortiePlan,
    require_locations,
    require_ready,
)
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import CREDITS, Location, Spot, Vessel
from loremaster.rulesets.total_war.worlds import World

LEADER = "leader"


@dataclass(kw_only=True, eq=False)
class TransportPlan(Plan):
    units: list[str]
    leader: bool
    origin: str
    route: list[str]
    """This turn's jumps through friendly space."""
    at: Spot = Spot.PORT
    onward: "Transport | None" = None
    last_leg: SortiePlan | None = None


class Transport(PaidOrder):
    """Pay civilians to ferry troops, dropships or your leader through your own or allied space.

    If the world is an enemy's, rented ships make the last jump and the troops assault it.
    """

    verb = "transport"
    example = "- transport: 4th Davion Guards\n  to: Kathil"

    transport: Texts
    """Units or formations in one system, or `leader`. A dropship's cargo goes free."""
    to: Text
    """The world."""
    at: Location | None = None
    """Where they go on arriving. Normally the port."""
    circuit: Switch = True
    """A command circuit arrives this turn. With `no` they make one cheaper jump a turn."""

    def plan(self, desk: Desk) -> Plan:
        if desk.own.is_clan or desk.own.blackout:
            why = "Clans do not use it" if desk.own.is_clan else "ComStar's blackout has stopped it"
            raise RefusalError(f"There is no civilian transport for you: {why}.", "transport")
        (units, leader, origin), target = together(
            lambda: self._load(desk), lambda: desk.world(self.to, "to")
        )
        at = Spot(self.at.value) if self.at else Spot.PORT
        require_locations(target, [at], "at")
        route = _route(desk, origin, target)
        rented = target.owner not in desk.friends
        if leader and any(desk.worlds[each].owner != desk.me for each in route):
            raise RefusalError("A leader's circuit must stay inside your own realm.", "to")
        legs = route[: len(route) - rented]
        legs = legs if self.circuit else legs[:1]
        arrives = len(legs) + rented == len(route)
        ids = [unit.id for unit in units]
        names = [force_name(units)] * bool(units) + ["your leader"] * leader
        plan = TransportPlan(
            order=self,
            faction=desk.me,
            key=f"transport {target.id} {' '.join(ids)} {leader}",
            summary=f"Transport {listing(names)} to {target.name}",
            rule="tw.move.civilian" if units else "tw.move.leader",
            cost={CREDITS: _fare(desk, units, leader, len(legs), rented=rented and arrives)},
            claims=claims_on(units) | ({LEADER: "your leader"} if leader else {}),
            units=ids,
            leader=leader,
            origin=origin,
            route=legs,
            at=at if arrives and not rented else Spot.PORT,
        )
        if not arrives:
            plan.onward = self.model_copy(
                update={"transport": (*ids, *[LEADER] * leader), "to": target.id}
            )
        elif rented:
            plan.last_leg = _last_leg(desk, plan, target, at)
        return plan

    def _load(self, desk: Desk) -> tuple[list[Unit], bool, str]:
        named = [text for text in self.transport if fold(text) != LEADER]
        units = desk.units(named, "transport") if named or not self.transport else []
        require_ready(desk, units, "transport")
        if big := [u.name for u in units if desk.gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP)]:
            raise RefusalError(f"Civilians cannot carry {listing(big)}. Use “move”.", "transport")
        if len(named) == len(self.transport):
            return units, False, units[0].world
        leader = desk.own.leader
        if not leader or (units and units[0].world != leader.world):
            fault = (
                "Your leader is elsewhere: use a separate order."
                if leader
                else "You have no leader."
            )
            raise RefusalError(fault, "transport")
        if any(unit.id == leader.unit for unit in units):
            return units, False, leader.world
        if leader.unit and desk.own.units[leader.unit].away_until >= desk.turn:
            raise RefusalError("Your leader will not be back until after this turn.", "transport")
        return units, True, leader.world

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_, units in () if desk.own.is_clan else desk.forces.items():
            near = (desk.worlds[each] for each in desk.starways.neighbours(id_))
            if world := next((each for each in near if each.owner == desk.me), None):
                yield cls(transport=(desk.unit_spelling(units[0]),), to=desk.spelling(world))


def _route(desk: Desk, origin: str, target: World) -> list[str]:
    """tw.move.civilian-limits."""

    def friendly(world: str) -> bool:
        return desk.worlds[world].owner in desk.friends

    if origin == target.id:
        raise RefusalError(f"They are at {target.name} already.", "to")
    for world in (desk.worlds[origin], *([target] if friendly(target.id) else [])):
        if not friendly(world.id) or world.holder(Spot.PORT) not in desk.friends:
            raise RefusalError(
                f"Civilians will not call at {world.name}: its port is not yours or an ally's."
            )
    route = desk.starways.route(origin, target.id, friendly)
    if not route:
        raise RefusalError(
            f"No route through your own or allied space leads to {target.name}.", "to"
        )
    return route


def _fare(desk: Desk, units: list[Unit], leader: bool, jumps: int, *, rented: bool) -> Decimal:
    fares, stowage = desk.rules.movement.fares, Stowage(desk.gauge, units)
    loads = len(stowage.ships) + len(stowage.adrift)
    each = (fares.jump if jumps == 1 else fares.circuit) * jumps + fares.rented * rented
    return each * loads + fares.leader * jumps * leader


def _last_leg(desk: Desk, plan: TransportPlan, target: World, at: Spot) -> SortiePlan:
    """twr.rented-ships."""
    if not desk.relations.hostile(desk.me, target.owner):
        raise RefusalError(
            f"{target.name} is a treaty partner's, and only an ally's is open.", "to"
        )
    if not any(desk.gauge.ground(desk.own.units[id_]) for id_ in plan.units):
        raise RefusalError("Rented ships enter enemy space only with ground troops.", "transport")
    plan.summary += ", and assault it from rented ships"
    return SortiePlan(
        order=plan.order,
        faction=plan.faction,
        key=f"rented {plan.key}",
        summary=plan.summary,
        rule="tw.move.rented-leg",
        aim=Aim.ASSAULT,
        units=plan.units,
        origin=(plan.route or [plan.origin])[-1],
        target=target.id,
        route=[target.id],
        spots=[at],
        rented=True,
    )
