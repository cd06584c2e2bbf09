"""The worlds that building orders can name."""

from loremaster.rulesets.fgc.desk import Desk, RefusalError
from loremaster.rulesets.fgc.economy.income import world_output
from loremaster.rulesets.fgc.state import World


def own_site(desk: Desk, text: str, field: str) -> World:
    """One of the faction's worlds on which work can start."""
    world = desk.world(text, field)
    if world.owner != desk.me:
        holder = desk.view.factions[world.owner].name if world.owner else "no one"
        raise RefusalError(f"{world.name} belongs to {holder}. Name a world of your own.", field)
    if desk.view.hexes[world.hex].contested:
        raise RefusalError(
            f"{world.name} is in a contested hex, where no work can start. Choose another world.",
            field,
        )
    return world


def open_sites(desk: Desk) -> list[World]:
    """Every world that `own_site` accepts, the richest first."""
    free = (world for world in desk.holdings if not desk.view.hexes[world.hex].contested)
    return sorted(free, key=lambda world: (-world_output(desk.rules, world), world.id))
