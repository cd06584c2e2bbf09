"""The map: hexes, worlds and the forces that a faction knows of."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from loremaster.core.amounts import show, total
from loremaster.core.hexgrid import Grid
from loremaster.core.presentation import Cell, Marker, Site
from loremaster.rulesets.fgc.comms.saved import HpgStatus
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.phrases import hex_statuses
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex, Improvement, Sighting, Unit, World
from loremaster.rulesets.fgc.words import Facility, WorldClass, plural

IMPORTANCE = {
    WorldClass.MEMBER: 0,
    WorldClass.CONTROL: 1,
    WorldClass.ZONE: 1,
    WorldClass.REGIONAL_CAPITAL: 2,
    WorldClass.NATIONAL_CAPITAL: 3,
}
RANKS = ("Member world", "Control world", "Regional capital", "National capital")
# In colouring a hex, a world outweighs this many of the next importance down.
WEIGHT_RATIO = 8


def cell(rules: Rules, hex_: Hex, turn: int) -> Cell:
    grid = rules.map.grid
    return Cell(hex_.id, grid.outline(hex_.id), _holder(grid, hex_), hex_statuses(hex_, turn))


def empty_cells(desk: Desk) -> list[Cell]:
    """The hexes with no world in which the faction has units."""
    hexes = {unit.hex for unit in desk.own.units.values()} - desk.view.hexes.keys()
    return [Cell(id_, desk.rules.map.grid.outline(id_), None, ()) for id_ in sorted(hexes)]


def site(world: World) -> Site:
    return Site(
        world.id,
        world.name,
        world.x,
        world.y,
        world.owner,
        importance=IMPORTANCE[world.status],
        cell=world.hex,
        note=_note(world),
        industry=len(world.improvements),
    )


def markers(desk: Desk) -> list[Marker]:
    grid = desk.rules.map.grid
    by_hex: dict[str, list[Unit]] = defaultdict(list)
    for unit in desk.own.units.values():
        by_hex[unit.hex].append(unit)
    found = []
    for hex_id, units in sorted(by_hex.items()):
        ranked = sorted((-desk.rules.strength(unit), unit.name) for unit in units)
        names = [f"{name} ({show(-fp)})" for fp, name in ranked]
        label = show(-total(fp for fp, _ in ranked))
        found.append(Marker(hex_id, *grid.centre(hex_id), desk.me, label, ", ".join(names)))
    for seen in (seen for seen in desk.own.sightings if seen.fp):
        note = f"{faction_name(desk, seen.faction)}, seen {seen.how}, {age(desk, seen)}"
        found.append(Marker(seen.hex, *grid.centre(seen.hex), seen.faction, show(seen.fp), note))
    return found


def faction_name(desk: Desk, id_: str) -> str:
    """Old intelligence and old offers may name a faction that the GM has since removed."""
    return desk.view.factions[id_].name if id_ in desk.view.factions else id_


def age(desk: Desk, sighting: Sighting) -> str:
    turns = desk.turn - sighting.turn
    return f"{turns} turns ago" if turns > 1 else "last turn"


def _spelt_out(improvements: Iterable[Improvement]) -> str:
    """`2 military factories, shipyard`."""
    kinds = Counter(each.kind for each in improvements)
    return ", ".join(f"{kinds[k]} {plural(k)}" if kinds[k] > 1 else k for k in Facility if kinds[k])


def _note(world: World) -> str:
    note = world.status.value
    if world.improvements:
        note = f"{note}; {_spelt_out(world.improvements)}"
    if world.station:
        note = f"space station; {note}"
    if world.rebels:
        note = f"{note}; {show(world.rebels)} FP of rebels"
    if world.hpg != HpgStatus.WORKING:
        note = f"{note}; HPG {world.hpg}"
    return f"{note}; hidden" if world.hidden else note


def _holder(grid: Grid, hex_: Hex) -> str | None:
    """By weight of worlds, then industry, then nearness to the centre. A dead heat is no one's."""
    owners = {world.owner for world in hex_.worlds.values()} - {None}
    if len(owners) < 2:
        return next(iter(owners), None)
    centre = grid.centre(hex_.id)

    def claim(owner: str | None) -> tuple[int, int, float]:
        worlds = [world for world in hex_.worlds.values() if world.owner == owner]
        return (
            sum(WEIGHT_RATIO ** IMPORTANCE[world.status] for world in worlds),
            sum(len(world.improvements) for world in worlds),
            -min(math.dist((world.x, world.y), centre) for world in worlds),
        )

    claims = {owner: claim(owner) for owner in owners}
    first, second, *_ = sorted(claims, key=claims.__getitem__, reverse=True)
    return None if claims[first] == claims[second] else first
