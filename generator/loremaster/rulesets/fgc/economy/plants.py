"""Factories and shipyards: which of them work, and what each can make."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.rulesets.fgc.desk import Desk, once_per_desk
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Improvement, State, World
from loremaster.rulesets.fgc.words import (
    FACTORY_CAPACITY,
    SHIPYARD_CAPACITY,
    Arm,
    Facility,
    Mobility,
    Tech,
)

CAPACITY = {Facility.MF: FACTORY_CAPACITY, Facility.SY: SHIPYARD_CAPACITY}
"""The kinds of plant, each with the pool that it fills."""


def plants_for(arm: Arm, mobility: Mobility) -> tuple[Facility, ...]:
    """The kinds of plant that can make a unit, in the order they are drawn on (r.capacity)."""
    if mobility.jumps or arm in (Arm.DROPSHIP, Arm.NAVAL):
        return (Facility.SY,)
    return (Facility.SY, Facility.MF) if arm == Arm.AEROSPACE else (Facility.MF,)


def is_captured(plant: Improvement, owner: Tech) -> bool:
    """Whether it is tooled for a technology that is not its owner's."""
    return plant.kind in CAPACITY and plant.tech not in (None, owner)


def working_plants(desk: Desk, world: World) -> Iterator[Improvement]:
    """The faction's plants on a world that can build this turn."""
    if world.improvements and not desk.view.hexes[world.hex].contested:
        for plant in world.improvements:
            ours = plant.kind in CAPACITY and world.operator(plant) == desk.me
            if ours and plant.offline_until < desk.turn and not plant.spent:
                yield plant


@once_per_desk
def plant_sites(desk: Desk) -> Sequence[World]:
    """Where it has any improvement, at home or as a guest."""
    return list({world.id: world for world, _ in desk.facilities}.values())


def change_operator(state: State, plant: Improvement, old: str | None, new: str | None) -> None:
    """A plant stays tooled as it was."""
    if plant.kind in CAPACITY:
        tooled = plant.tech or (state.factions[old].tech if old and old in state.factions else None)
        own = state.factions[new].tech if new else None
        plant.tech = None if tooled == own else tooled
        plant.spent = plant.spent and tooled != own


def pool_of(desk: Desk, kind: Facility, world: World, captured: bool) -> str:
    """The ledger's name for the capacity that a plant gives. A captured one stands alone."""
    if not captured:
        return CAPACITY[kind]
    neighbours = desk.view.hexes[world.hex].worlds.values()
    shared = any(other.name == world.name and other.id != world.id for other in neighbours)
    where = f"{world.hex}, {world.id}" if shared else world.hex
    return f"captured {CAPACITY[kind]} at {world.name} ({where})"


def pools_at(desk: Desk, world: World, kinds: tuple[Facility, ...], captured: bool) -> list[str]:
    """The capacity that a build at this world can draw on."""
    there = {
        plant.kind
        for plant in working_plants(desk, world)
        if is_captured(plant, desk.own.tech) == captured
    }
    return [pool_of(desk, kind, world, captured) for kind in kinds if kind in there]


def retooling_price(rules: Rules, kind: Facility) -> Decimal:
    return cents(rules.economy.facilities[kind].price / rules.economy.retooling.divisor)
