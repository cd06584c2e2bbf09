"""Putting a star map on the hex grid, and giving each world its class."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from loremaster.core.errors import LoremasterError
from loremaster.core.names import listing, slug
from loremaster.core.setup import Rank, Setup, System
from loremaster.rulesets.fgc.development.designs import yardship_design
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Faction, Hex, State, World
from loremaster.rulesets.fgc.words import Tech, WorldClass

_PRECEDENCE = (Rank.CAPITAL, Rank.MAJOR_CAPITAL, Rank.MINOR_CAPITAL, Rank.ORDINARY)


def lay_out(rules: Rules, setup: Setup) -> State:
    """The map, and a faction with a capital for each realm that is on it."""
    worlds = _worlds(_place(rules, setup))
    held: dict[str | None, list[World]] = defaultdict(list)
    hexes: dict[str, Hex] = {}
    for world, _ in sorted(worlds, key=lambda pair: (pair[0].hex, pair[0].id)):
        held[world.owner].append(world)
        hexes.setdefault(world.hex, Hex()).worlds[world.id] = world
    if landless := [realm.name for realm in setup.realms if realm.id not in held]:
        setup.notes.append(f"Realms left out, with no world on the map: {listing(landless)}.")
    ranks = {world.id: rank for world, rank in worlds}
    factions, chosen = {}, []
    for realm in sorted(setup.realms, key=lambda realm: realm.id):
        if realm.id not in held:
            continue
        capital = _capital(held[realm.id], ranks)
        capital.status = WorldClass.NATIONAL_CAPITAL
        claims = sum(ranks[world.id] == Rank.CAPITAL for world in held[realm.id])
        if not capital.hidden and (ranks[capital.id] != Rank.CAPITAL or claims > 1):
            chosen.append(f"{capital.name} for {realm.name}")
        tech = Tech.CLAN if realm.clan else Tech.INNER_SPHERE
        factions[realm.id] = Faction(
            name=realm.name,
            colour=realm.colour,
            capital=capital.id,
            tech=tech,
            designs=[
                yardship_design(rules, name)
                for name in rules.works.opening_designs.get(realm.name, ())
                if name in rules.works.yardships
            ],
        )
    if not factions:
        raise LoremasterError(
            "No realm has a world on the map. Coordinates are light years from its centre, 0,0."
        )
    if chosen:
        setup.notes.append(f"Capitals chosen, where the map gave no single one: {listing(chosen)}.")
    for hex_id, hex_ in hexes.items():
        for world in hex_.worlds.values() if rules.map.homeworlds.holds(hex_id) else ():
            if world.status != WorldClass.NATIONAL_CAPITAL:
                world.status = WorldClass.ZONE
        _give_control_worlds(hex_, ranks)
        # Nobody begins with an agreement to share (r.contested).
        hex_.contested = len(hex_.owners) > 1
    return State(turn=setup.turn, factions=factions, hexes=hexes)


def _place(rules: Rules, setup: Setup) -> list[tuple[System, str]]:
    grid, radius = rules.map.grid, rules.opening.radius
    placed, off_grid, outlying = [], 0, 0
    for system in setup.systems:
        hex_id = grid.locate(system.x, system.y)
        if homeworld := _on_own_map(rules, system):
            placed.append(homeworld)
        elif hex_id is None or rules.map.homeworlds.holds(hex_id):
            off_grid += not system.hidden
        elif radius and math.hypot(system.x, system.y) > radius:
            outlying += not system.hidden
        else:
            placed.append((system, hex_id))
    if off_grid:
        setup.notes.append(f"Systems left out beyond the edge of the hex grid: {off_grid:,}.")
    if outlying:
        setup.notes.append(
            f"Systems left out to keep the map compact, being over {radius:g} light years "
            f"from its centre (the setting opening.radius): {outlying:,}."
        )
    return placed


def _on_own_map(rules: Rules, system: System) -> tuple[System, str] | None:
    """A Clan homeworld, moved to the corner of the grid that is kept for them (r.grid)."""
    inset, grid = rules.map.homeworlds, rules.map.grid
    if len(inset.centre) != len(rules.map.terra):
        return None
    east, north = grid.centre(inset.centre)
    x, y = system.x - inset.x + east, system.y - inset.y + north
    hex_id = grid.locate(x, y)
    if hex_id and inset.holds(hex_id):
        return system.model_copy(update={"x": x, "y": y}), hex_id
    return None


def _worlds(placed: Sequence[tuple[System, str]]) -> list[tuple[World, Rank]]:
    """Namesakes get their hex in their id. A hidden world never changes a public one's id."""

    def order(pair: tuple[System, str]) -> tuple[bool, str, float, float, str]:
        system = pair[0]
        return system.hidden, system.name, system.x, system.y, system.owner or ""

    uses = Counter(slug(system.name) for system, _ in placed if not system.hidden)
    worlds: dict[str, tuple[World, Rank]] = {}
    for system, hex_id in sorted(placed, key=order):
        stem = slug(system.name)
        shared = uses[stem] + system.hidden > 1
        id_ = slug(f"{stem[:40]} {hex_id}" if shared else stem, worlds)
        regional = system.owner and system.rank in (Rank.CAPITAL, Rank.MAJOR_CAPITAL)
        world = World(
            id=id_,
            hex=hex_id,
            name=system.name,
            status=WorldClass.REGIONAL_CAPITAL if regional else WorldClass.MEMBER,
            owner=system.owner,
            x=round(system.x, 2),
            y=round(system.y, 2),
            hidden=system.hidden,
        )
        worlds[id_] = world, system.rank
    return list(worlds.values())


def _capital(worlds: Sequence[World], ranks: dict[str, Rank]) -> World:
    """The highest in rank, and then the nearest to the middle of the realm."""
    known = [world for world in worlds if not world.hidden] or worlds
    middle = (sum(w.x for w in known) / len(known), sum(w.y for w in known) / len(known))
    return min(known, key=lambda w: (_PRECEDENCE.index(ranks[w.id]), math.dist((w.x, w.y), middle)))


def _give_control_worlds(hex_: Hex, ranks: dict[str, Rank]) -> None:
    """Member worlds fall only with a greater one, so each owner needs one (fgc.hex.worlds)."""
    groups: dict[tuple[str | None, bool], list[World]] = defaultdict(list)
    for world in hex_.worlds.values():
        groups[world.owner, world.hidden].append(world)
        if ranks[world.id] != Rank.ORDINARY and world.status == WorldClass.MEMBER:
            world.status = WorldClass.CONTROL
    for worlds in groups.values():
        if all(world.status == WorldClass.MEMBER for world in worlds):
            min(worlds, key=lambda w: math.hypot(w.x, w.y)).status = WorldClass.CONTROL
