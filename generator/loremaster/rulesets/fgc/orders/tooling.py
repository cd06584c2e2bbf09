"""Whether a world can make a design, and in which technology."""

from typing import NamedTuple

from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.catalogue import Design
from loremaster.rulesets.fgc.economy.plants import is_captured, plants_for, pools_at
from loremaster.rulesets.fgc.orders.sites import open_sites
from loremaster.rulesets.fgc.rules.forces import Level
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Facility, Mobility, Tech

MOST_SITES_SUGGESTED = 4


class Tooling(NamedTuple):
    level: Level
    captured: bool
    pools: list[str]


def tooling_for(desk: Desk, world: World, design: Design, mobility: Mobility) -> Tooling:
    kinds = plants_for(design.arm, mobility)
    own_pools = pools_at(desk, world, kinds, captured=False)
    captured_pools = pools_at(desk, world, kinds, captured=True)
    if found := choose_tooling(desk.own.tech, design, own_pools, captured_pools):
        return found
    if not own_pools:
        raise RefusalError(_why_idle(desk, world, kinds) + _elsewhere(desk, kinds), "at")
    raise RefusalError(
        "Your plants cannot make Clan technology: only a captured Clan plant can. "
        "Order an Inner Sphere design.",
        "build",
    )


def choose_tooling(
    own: Tech, design: Design, own_pools: list[str], captured_pools: list[str]
) -> Tooling | None:
    """A captured plant is used when the order asks for its technology, or there is no other."""
    foreign = Tech.INNER_SPHERE if own == Tech.CLAN else Tech.CLAN
    level = design.level_for(own if own_pools else foreign)
    if captured_pools and level.tech == foreign:
        return Tooling(level, True, captured_pools)
    if not own_pools or (level.tech == Tech.CLAN and own != Tech.CLAN):
        return None
    return Tooling(level, False, own_pools)


def _why_idle(desk: Desk, world: World, kinds: tuple[Facility, ...]) -> str:
    ours = (plant for plant in world.improvements if world.operator(plant) == desk.me)
    plants = [plant for plant in ours if plant.kind in kinds]
    if not plants:
        return f"This unit needs a {listing(kinds, 'or')}, and {world.name} has none of yours."
    if own := [plant for plant in plants if not is_captured(plant, desk.own.tech)]:
        plants = own
    plant = min(plants, key=lambda each: (each.spent, each.offline_until))
    if plant.spent:
        return (
            f"The captured {plant.kind} at {world.name} has run out of parts. "
            f"Order “retool: {desk.spelling(world)}” first."
        )
    if plant.offline_until >= desk.turn:
        back = plant.offline_until + 1
        return f"The {plant.kind} at {world.name} is out of action until turn {back}."
    tech = str(plant.tech).title()
    return f"The captured {plant.kind} at {world.name} makes only {tech} designs until retooled."


def _elsewhere(desk: Desk, kinds: tuple[Facility, ...]) -> str:
    sites = [world for world in open_sites(desk) if pools_at(desk, world, kinds, captured=False)]
    names = [f"“{desk.spelling(world)}”" for world in sites[:MOST_SITES_SUGGESTED]]
    return f" You could build it at {listing(names, 'or')}." if names else ""
