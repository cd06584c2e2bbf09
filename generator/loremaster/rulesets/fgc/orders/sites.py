"""The worlds that building orders can name."""

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import world_output
from loremaster.rulesets.fgc.state import World


def own_site(desk: Desk, text: str, field: str) -> World:
    """One of the faction's worlds on which work can start."""
    world = desk.world(text, field)
    return _site(desk, world, world.owner == desk.me, field)


def hosted_site(desk: Desk, text: str, field: str) -> World:
    """Also a world where the faction may be a guest (fgc.econ.guest, fgc.merc.territory)."""
    world = desk.world(text, field)
    return _site(desk, world, may_use(desk, world), field)


def may_use(desk: Desk, world: World) -> bool:
    if world.owner in (desk.me, *desk.view.passage) or (desk.own.mercenary and not world.owner):
        return True
    return any(each.guest == desk.me for each in world.improvements)


def _site(desk: Desk, world: World, allowed: bool, field: str) -> World:
    if not allowed:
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


def require_realm(desk: Desk, field: str) -> None:
    if desk.own.mercenary:
        raise RefusalError("A mercenary command cannot hold a world.", field)
