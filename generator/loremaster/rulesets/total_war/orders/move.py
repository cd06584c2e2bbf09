"""Moving by a faction's own ships or an ally's, and on the ground."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.orders.journey import Journey
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    Sortie,
    SortiePlan,
    require_locations,
    require_ready,
    route_through,
)
from loremaster.rulesets.total_war.words import POINTS, Location, Spot, Vessel


class Move(Sortie):
    """Take ships, and the troops that they carry, to a system or to another spot in this one.

    Troops land if the world is yours or an ally's. Ships at a jump point blockade it if they can.
    """

    verb = "move"
    example = "- move: [1st Kathil Uhlans, Task Force Sword]\n  to: Kathil"
    units_field = "move"
    target_field = "to"

    move: Texts
    """Units, formations or `all at WORLD`. If you name no ships, enough of those there go too."""
    to: Text | None = None
    """The system. Leave it out to stay in this one."""
    at: Spot | None = None
    """A location to land at, `orbit`, or a jump point to wait at."""

    def plan(self, desk: Desk) -> Plan:
        units, target = self.force_and_target(desk)
        aboard = any(unit.at.in_space and not unit.hull for unit in units)
        if target.id == units[0].world and not (self.at or self.via or aboard):
            raise RefusalError(f"They are at {target.name} already. Add “to” or “at”.", "move")
        spots = [self.at] if self.at else []
        require_locations(target, spots, "at")
        aloft = bool(self.at and self.at.in_space)
        if self.at and not aloft and target.holder(self.at) not in desk.friends:
            raise RefusalError(
                f"The {self.at} on {target.name} is not yours or an ally's. To take it, use "
                "“assault”.",
                "at",
            )
        point = {"point": self.at} if self.at in POINTS else {}
        plan = self.sortie(
            desk,
            SortiePlan,
            Aim.MOVE,
            "tw.move.fleet",
            "Go to",
            lifts_off=aloft,
            spots=spots,
            **point,
        )
        welcome = any(target.holder(spot) in desk.friends for spot in target.locations)
        if not (welcome or aloft) and any(not desk.own.units[id_].hull for id_ in plan.units):
            fault = f"No part of {target.name} is yours or an ally's"
            if not plan.route:
                raise RefusalError(f"{fault}. To land there, use “assault”.", "move")
            plan.warnings.append(f"{fault}, so the troops will stay aboard.")
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_, units in desk.forces.items():
            for ship in (unit for unit in units if desk.gauge.is_a(unit, Vessel.JUMPSHIP)):
                for near in desk.starways.neighbours(id_)[:1]:
                    yield cls(move=(desk.unit_spelling(ship),), to=desk.spelling(desk.worlds[near]))


class Ride(Journey):
    """Send troops on an ally's fleet that leaves their system for the same world this turn.

    They land with it, and assault the world if it is hostile.
    """

    verb = "ride"
    example = "- ride: 2nd Donegal Guards\n  ally: Federated Suns\n  to: Tikonov"
    units_field = "ride"

    ride: Texts
    """Your units. The ally's fleet must have room for them."""
    ally: Text
    """Whose fleet it is."""
    to: Text
    """The world that the fleet's own order names."""

    def plan(self, desk: Desk) -> Plan:
        units, ally, target = together(
            lambda: self.named(desk),
            lambda: desk.faction(self.ally, "ally"),
            lambda: desk.world(self.to, "to"),
        )
        require_ready(desk, units, "ride")
        if ally.id not in desk.friends - {desk.me}:
            raise RefusalError(f"{ally.name} is not your ally.", "ally")
        if target.id == units[0].world:
            raise RefusalError(f"They are at {target.name} already.", "to")
        ids, hostile = [unit.id for unit in units], desk.relations.hostile(desk.me, target.owner)
        return SortiePlan(
            order=self,
            faction=desk.me,
            key=f"ride {target.id} {' '.join(ids)}",
            summary=f"Send {force_name(units)} to {target.name} with the fleet of {ally.name}",
            rule="tw.treaty.alliance",
            claims=claims_on(units),
            pinned=Ride(ride=tuple(ids), ally=ally.id, to=target.id),
            aim=Aim.ASSAULT if hostile and any(map(desk.gauge.ground, units)) else Aim.MOVE,
            units=ids,
            origin=units[0].world,
            target=target.id,
            route=route_through(desk, [units[0].world, target.id]),
            host=ally.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for ally, units in desk.view.allied_units.items():
            for id_ in sorted({unit.world for unit in units.values() if desk.gauge.collars(unit)}):
                for unit in (each for each in desk.forces.get(id_, ()) if not each.hull):
                    for near in desk.starways.neighbours(id_)[:1]:
                        yield cls(
                            ride=(desk.unit_spelling(unit),),
                            ally=desk.view.factions[ally].name,
                            to=desk.spelling(desk.worlds[near]),
                        )


@dataclass(kw_only=True, eq=False)
class DeployPlan(Plan):
    units: list[str]
    to: Spot


class Deploy(TwOrder):
    """Move troops to another location on their world, free. If an enemy holds it, they attack."""

    verb = "deploy"
    example = "- deploy: 1st Davion Guards\n  to: port"

    deploy: Texts
    """Units or formations that are on the ground. Ships among them are left out."""
    to: Location
    """The location."""

    def plan(self, desk: Desk) -> Plan:
        units = [unit for unit in desk.units(self.deploy, "deploy") if not unit.hull]
        if not units or any(unit.at.in_space for unit in units):
            raise RefusalError(
                "This is for troops on the ground. To land, use “move” or “assault”.", "deploy"
            )
        require_ready(desk, units, "deploy")
        world, to = desk.worlds[units[0].world], Spot(self.to.value)
        require_locations(world, [to], "to")
        holder = world.holder(to)
        if holder not in desk.friends and not desk.relations.hostile(desk.me, holder):
            raise RefusalError(
                f"A treaty partner holds the {to}. To break the treaty, use “assault”.", "to"
            )
        ids = [unit.id for unit in units]
        return DeployPlan(
            order=self,
            faction=desk.me,
            key=f"deploy {to} {' '.join(ids)}",
            summary=f"Deploy {force_name(units)} to the {to} on {world.name}",
            rule="tw.move.ground",
            claims=claims_on(units),
            units=ids,
            to=to,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in desk.own.units.values():
            if not unit.at.in_space and unit.at != Spot.PORT:
                yield cls(deploy=(desk.unit_spelling(unit),), to=Location.PORT)
