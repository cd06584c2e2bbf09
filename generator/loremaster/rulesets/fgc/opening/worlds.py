"""Putting a star map on the hex grid, and giving each world its class."""

import math
from collections import defaultdict

from loremaster.core.setup import Rank, Setup, System
from loremaster.core.siting import by_id, note_left_out, seat_realms
from loremaster.rulesets.fgc.development.designs import yardship_design
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Faction, Hex, State, World
from loremaster.rulesets.fgc.words import Tech, WorldClass


def lay_out(rules: Rules, setup: Setup) -> State:
    """The map, and a faction with a capital for each realm that is on it."""
    sites = by_id(_place(rules, setup))
    worlds = {id_: _world(id_, *placed) for id_, placed in sites.items()}
    hexes: dict[str, Hex] = {}
    for world in sorted(worlds.values(), key=lambda world: (world.hex, world.id)):
        hexes.setdefault(world.hex, Hex()).worlds[world.id] = world
    ranks = {id_: system.rank for id_, (system, _) in sites.items()}
    factions = {}
    for realm, capital in seat_realms(setup, sites):
        worlds[capital].status = WorldClass.NATIONAL_CAPITAL
        tech = Tech.CLAN if realm.clan else Tech.INNER_SPHERE
        factions[realm.id] = Faction(
            name=realm.name,
            colour=realm.colour,
            capital=capital,
            tech=tech,
            designs=[
                yardship_design(rules, name)
                for name in rules.works.opening_designs.get(realm.name, ())
                if name in rules.works.yardships
            ],
        )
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
    note_left_out(setup, off_grid, outlying, radius)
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


def _world(id_: str, system: System, hex_id: str) -> World:
    regional = system.owner and system.rank in (Rank.CAPITAL, Rank.MAJOR_CAPITAL)
    return World(
        id=id_,
        hex=hex_id,
        name=system.name,
        status=WorldClass.REGIONAL_CAPITAL if regional else WorldClass.MEMBER,
        owner=system.owner,
        x=round(system.x, 2),
        y=round(system.y, 2),
        hidden=system.hidden,
    )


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
