"""Civilian transport."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.fields import Switch, Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name, once_a_desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.orders.journey import Journey, chain_of, stops_ahead
from loremaster.rulesets.total_war.orders.lift import Lift
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    SortiePlan,
    require_locations,
    require_ready,
)
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Leader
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
    fare: Decimal
    """For each of those jumps."""
    jumps_left: int
    at: Spot = Spot.PORT
    onward: "Transport | None" = None
    last_leg: SortiePlan | None = None

    @property
    def departing(self) -> list[str]:
        return self.units if self.route or self.last_leg else []


class Transport(PaidOrder, Journey):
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
    via: Texts = ()
    """Worlds to pass on the way, such as to go round a blockade."""
    circuit: Switch = True
    """A command circuit arrives this turn. With `no` they make one cheaper jump a turn."""
    rent: Switch = True
    """With `no`, the order is refused if the world is an enemy's."""

    def named(self, desk: Desk) -> list[Unit]:
        texts = [text for text in self.transport if fold(text) != LEADER]
        return desk.units(texts, "transport") if texts or not self.transport else []

    def plan(self, desk: Desk) -> Plan:
        if desk.own.is_clan:
            raise RefusalError("Clans do not use civilian transport. Use “move”.", "transport")
        if desk.own.blackout:
            raise RefusalError("ComStar's blackout has stopped civilian transport.", "transport")
        (units, leader, origin), target, stops = together(
            lambda: self._load(desk),
            lambda: desk.world(self.to, "to"),
            lambda: [desk.world(text, "via").id for text in self.via],
        )
        spots = [Spot(self.at.value)] if self.at else []
        require_locations(target, spots, "at")
        going, warnings = Lift(desk, units).passengers(welcome=True, jumping=False)
        units = [*units, *going]
        rented = target.owner not in desk.friends
        if rented:
            self._require_invasion(desk, units, target, leader=leader)
        route = self._route(desk, [origin, *stops, target.id], leader=leader, rented=rented)
        civil = route[:-1] if rented else route
        legs = civil if self.circuit else civil[:1]
        arrives = legs == civil
        fares, stowage = desk.rules.movement.fares, Stowage(desk.gauge, units)
        # tw.move.civilian-dropship: whatever has a berth goes free.
        loads = len(stowage.ships) + len(stowage.adrift)
        fare = jump_fare(desk.rules, len(legs)) * loads + fares.leader * leader
        ids = sorted(unit.id for unit in units)
        names = [force_name(units)] * bool(units) + ["your leader"] * leader
        plan = TransportPlan(
            order=self,
            faction=desk.me,
            key=f"transport {target.id} {' '.join(ids)} {leader}",
            summary=f"Transport {listing(names)} to {target.name}"
            + ", and assault it from rented ships" * rented,
            rule="tw.move.civilian" if units else "tw.move.leader",
            cost={CREDITS: fare * len(legs) + fares.rented * loads * (rented and arrives)},
            claims=claims_on(units) | ({LEADER: "your leader"} if leader else {}),
            warnings=warnings,
            units=ids,
            leader=leader,
            origin=origin,
            route=legs,
            fare=fare,
            jumps_left=len(route) - len(legs),
            at=spots[0] if spots and arrives and not rented else Spot.PORT,
        )
        if not arrives:
            # If the world falls in the meantime, a transfer must not become an invasion.
            rest = {"to": target.id, "via": stops_ahead(stops, [origin, *legs]), "rent": rented}
            plan.onward = self.model_copy(update=rest | {"transport": (*ids, *[LEADER] * leader)})
        elif rented:
            plan.last_leg = _last_leg(plan, target, spots)
        return plan

    def _load(self, desk: Desk) -> tuple[list[Unit], bool, str]:
        """The units, whether the leader needs a fare, and where they are."""
        units = self.named(desk)
        require_ready(desk, units, "transport")
        if big := [u.name for u in units if desk.gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP)]:
            raise RefusalError(f"Civilians cannot carry {listing(big)}. Use “move”.", "transport")
        if LEADER not in map(fold, self.transport):
            return units, False, units[0].world
        leader = leader_at_hand(desk, "transport")
        if units and units[0].world != leader.world:
            where = desk.worlds[leader.world].name
            raise RefusalError(f"Your leader is at {where}, and needs another order.", "transport")
        return units, all(unit.id != leader.unit for unit in units), leader.world

    def _require_invasion(
        self, desk: Desk, units: list[Unit], target: World, *, leader: bool
    ) -> None:
        """twr.rented-ships."""
        if leader:
            raise RefusalError("A leader's circuit must stay inside your own realm.", "to")
        if not (self.rent and desk.relations.hostile(desk.me, target.owner)):
            raise RefusalError(f"{target.name} is not your world or an ally's.", "to")
        if not any(map(desk.gauge.ground, units)):
            raise RefusalError("Rented ships enter enemy space only with ground troops.", "to")

    def _route(self, desk: Desk, stops: list[str], *, leader: bool, rented: bool) -> list[str]:
        """tw.move.civilian-limits."""
        origin, target = desk.worlds[stops[0]], desk.worlds[stops[-1]]
        # Only a circuit that ends at a friendly port can pass one that is not.
        open_ = friendly_ports(desk) if rented or not self.circuit else desk.friendly_space
        if leader:
            open_ = open_ & {world.id for world in desk.holdings}

        def leg(start: str, end: str) -> list[str] | None:
            closed = start != origin.id and start not in open_
            return None if closed else desk.starways.route(start, end, open_.__contains__)

        if origin is target:
            who = "Your leader is" if leader else "They are"
            raise RefusalError(f"{who} at {target.name} already.", "to")
        for world in (origin,) if rented else (origin, target):
            if world.id not in friendly_ports(desk):
                part = "its port" if world.owner in desk.friends else "it"
                raise RefusalError(
                    f"Civilians will not call at {world.name}, since {part} is not in friendly "
                    "hands. Use your own ships.",
                    "transport" if world is origin else "to",
                )
        if leader and target.owner != desk.me:
            raise RefusalError("A leader's circuit must stay inside your own realm.", "to")
        space = "your own realm" if leader else "your own or allied space"
        return chain_of(desk, stops, leg, f"No civilian route through {space} leads", "to")

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_, units in () if desk.own.is_clan else desk.forces.items():
            near = (desk.worlds[each] for each in desk.starways.neighbours(id_))
            if world := next((each for each in near if each.owner == desk.me), None):
                yield cls(transport=(desk.unit_spelling(units[0]),), to=desk.spelling(world))


@once_a_desk
def friendly_ports(desk: Desk) -> set[str]:
    """The worlds where civilians will call."""
    port = Spot.PORT
    return {id_ for id_ in desk.friendly_space if desk.worlds[id_].holder(port) in desk.friends}


def jump_fare(rules: Rules, jumps: int) -> Decimal:
    """For one load, and each of that many jumps in one turn."""
    return rules.movement.fares.jump if jumps == 1 else rules.movement.fares.circuit


def leader_at_hand(desk: Desk, field: str) -> Leader:
    leader = desk.own.leader
    if not leader:
        raise RefusalError("You have no leader.", field)
    escort = desk.own.units.get(leader.unit or "")
    if escort and escort.away_until >= desk.turn:
        raise RefusalError("Your leader will not be back until after this turn.", field)
    return leader


def _last_leg(plan: TransportPlan, target: World, spots: list[Spot]) -> SortiePlan:
    return SortiePlan(
        order=plan.order,
        faction=plan.faction,
        key=f"rented {plan.key}",
        summary=plan.summary,
        rule="tw.move.rented-leg",
        cost={CREDITS: plan.price - plan.fare * len(plan.route)},
        aim=Aim.ASSAULT,
        units=plan.units,
        origin=(plan.route or [plan.origin])[-1],
        target=target.id,
        route=[target.id],
        spots=spots,
        rented=True,
    )
