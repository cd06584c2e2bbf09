"""Where a force goes when it leaves a fight (r.no-retreat, r.return)."""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum, auto

from loremaster.core import hexgrid
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, craft
from loremaster.rulesets.fgc.combat.hiding import can_hide
from loremaster.rulesets.fgc.combat.theatre import Theatre, havens
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import GoGuerrilla
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Arm, Mobility, WorldClass


class Way(Enum):
    STAY = auto()
    """Out of the fight, where it is."""
    HOME = auto()
    ORBIT = auto()
    UNDERGROUND = auto()


Exit = World | Way | None


def find_exit(game: Game, theatre: Theatre, fight: Fight, side: Side, member: Member) -> Exit:
    last_resort = hiding_place(fight, member)
    forced_out = side.attacking or fight.action == Action.INVASION
    if last_resort and forced_out and member.standing.go_guerrilla == GoGuerrilla.ALWAYS:
        return last_resort
    return _way_out(game, theatre, fight, side, member) or last_resort


def hiding_place(fight: Fight, member: Member) -> Exit:
    """No one goes to ground after a Trial."""
    able = fight.action != Action.TRIAL and can_hide(fight.world, member.unit, member.standing)
    return Way.UNDERGROUND if able else None


def _way_out(game: Game, theatre: Theatre, fight: Fight, side: Side, member: Member) -> Exit:
    unit = member.unit
    if fight.action != Action.INVASION:
        return Way.HOME if member.route else Way.STAY
    aloft = unit.arm != Arm.GROUND and unit.world != fight.cup.place
    if aloft and unit.world and not side.attacking:
        return Way.STAY
    if unit.mobility == Mobility.STATIC:
        return None
    wish = member.standing.retreat_to
    wished = _wished(game, unit.faction, wish, _next_door(game, fight, unit.faction))
    if member.route and not (side.record.landed or wished):
        return Way.HOME
    if world := refuge(game, theatre, fight, unit.faction, wish):
        return world
    if _rules_the_sky(fight, side):
        return Way.ORBIT
    if unit.world is None:
        return Way.HOME if member.route else Way.STAY
    return None


def _rules_the_sky(fight: Fight, side: Side) -> bool:
    rivals = any(craft(fight.present(enemy)) for enemy in side.enemies)
    return bool(craft(fight.present(side))) and not rivals


def refuge(
    game: Game, theatre: Theatre, fight: Fight, faction: str, wish: str | None
) -> World | None:
    """A friendly world in an uncontested hex next door, or failing that in the same hex."""
    near = _next_door(game, fight, faction)
    here = [w for w in havens(game, faction, fight.hex) if _stays_friendly(theatre, fight, w)]
    choices = _wished(game, faction, wish, near) or near or here

    def danger(world: World) -> tuple[bool, Decimal, int]:
        # Only its own forces count, since a faction does not know where its allies' are.
        own = (unit for unit in theatre.residents(world.hex) if unit.faction == faction)
        lot = fight.cup.lot("refuge", f"{faction} {world.hex}")
        return theatre.invaded(world.id), -game.strength(own), lot

    if not choices:
        return None
    dangers = [danger(world) for world in choices]
    least = min(dangers)
    safest = [world for world, each in zip(choices, dangers, strict=True) if each == least]
    return theatre.best_haven(faction, safest)


def _next_door(game: Game, fight: Fight, faction: str) -> list[World]:
    return [
        world
        for hex_id in hexgrid.neighbours(fight.hex)
        for world in havens(game, faction, hex_id)
        if not game.state.hexes[hex_id].contested
        and not blockade_force(game.state, hex_id, faction)
    ]


def _stays_friendly(theatre: Theatre, fight: Fight, world: World) -> bool:
    """A member world falls with its control world, so it is no refuge from an invasion of it."""
    apart = world is not fight.world and world.status != WorldClass.MEMBER
    return apart and not theatre.invaded(world.id)


def _wished(game: Game, faction: str, wish: str | None, worlds: Sequence[World]) -> list[World]:
    if not wish or wish == game.rules.standing.retreat_to:
        return []
    try:
        hex_id, named = game.desks[faction].place(wish, "")
    except RefusalError:
        return []
    return [w for w in worlds if w.hex == hex_id and (named is None or named.id == w.id)]


def go_home(
    game: Game, theatre: Theatre, unit: Unit, route: Sequence[str], home: str | None
) -> None:
    """Back along the way in, at no cost, as far as the first friendly hex (r.return)."""
    for hex_id in reversed(route[1:-1]):
        if worlds := havens(game, unit.faction, hex_id):
            theatre.place(unit, hex_id, theatre.best_haven(unit.faction, worlds).id)
            return
    start = route[0]
    base = game.worlds.get(home or "")
    if (
        base
        and base.hex == start
        and friendly(game.state, unit.faction, base.owner or unit.faction)
    ):
        theatre.place(unit, start, base.id)
    else:
        worlds = havens(game, unit.faction, start)
        theatre.place(unit, start, theatre.best_haven(unit.faction, worlds).id if worlds else None)
