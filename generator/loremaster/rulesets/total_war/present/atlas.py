"""The map: hexes, worlds, jump links and the forces that a faction knows of."""

import math
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from loremaster.core import hexgrid
from loremaster.core.amounts import show, total
from loremaster.core.presentation import Cell, Marker, Point, Site
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.phrases import age, industry, side_name, troubles
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.rules.movement import MapRules
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.worlds import World

_NAMED = 6
"""Units in a marker's note."""
_ROUNDING = 0.01
"""Light years by which a stored position may be out."""
RANKS = ("Minor world", "World", "Factory world", "Capital")


def worlds_of(view: View) -> Iterator[World]:
    for _, hex_ in sorted(view.hexes.items()):
        yield from (world for _, world in sorted(hex_.worlds.items()))


def cells(rules: Rules, view: View) -> list[Cell]:
    """Most hexes are empty, so each one beside a world takes the colour of the nearest."""
    worlds = list(worlds_of(view))
    spots = tuple((w.id, w.hex, w.x, w.y) for w in worlds if not w.hidden)
    owners = {world.id: world.owner for world in worlds}
    contested = {world.hex for world in worlds if world.held}
    found = {
        id_: Cell(id_, outline, owners[nearest], ("contested",) * (id_ in contested))
        for id_, outline, nearest in _spheres(rules.map, spots)
    }
    for world in worlds:
        if world.hidden:
            found[world.hex] = Cell(world.hex, rules.map.grid.outline(world.hex), world.owner)
    return list(found.values())


@lru_cache(maxsize=2)
def _spheres(
    rules: MapRules, spots: tuple[tuple[str, str, float, float], ...]
) -> list[tuple[str, tuple[Point, ...], str]]:
    """Each hex with its outline and its world. It is the same for every view of a war."""
    grid = rules.grid
    claims: dict[str, list[tuple[bool, float, str]]] = defaultdict(list)
    for id_, home, x, y in spots:
        for hex_id in (home, *hexgrid.neighbours(home)):
            east, north = grid.centre(hex_id)
            claims[hex_id].append((hex_id != home, (east - x) ** 2 + (north - y) ** 2, id_))
    return [(id_, grid.outline(id_), min(each)[2]) for id_, each in sorted(claims.items())]


def sites(view: View) -> list[Site]:
    capitals = {faction.capital for faction in view.factions.values()}
    return [
        Site(
            w.id,
            w.name,
            w.x,
            w.y,
            w.owner,
            importance=_importance(w, capitals),
            cell=w.hex,
            note=_note(view, w),
            industry=len(w.factories),
        )
        for w in worlds_of(view)
    ]


def insets(rules: Rules, view: View) -> dict[str, list[str]]:
    """A new campaign draws the homeworlds in until the nearest is on the edge of the map."""
    edge = rules.opening.radius or math.inf
    out = {world.id: math.hypot(world.x, world.y) for world in worlds_of(view)}
    beyond = [id_ for id_, distance in out.items() if distance >= edge - _ROUNDING]
    drawn_in = len(beyond) > 1 and any(out[id_] <= edge + _ROUNDING for id_ in beyond)
    return {"Clan homeworlds": beyond} if drawn_in else {}


def links(view: View) -> list[tuple[str, str]]:
    pairs = ((world.id, other) for world in worlds_of(view) for other in world.links)
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def markers(desk: Desk) -> list[Marker]:
    """One for each side in each system, labelled with its attack value."""
    groups: dict[tuple[str, str], list[tuple[Decimal, str]]] = defaultdict(list)
    friends: list[Unit] = [unit for units in desk.forces.values() for unit in units]
    friends += [unit for units in desk.view.allied_units.values() for unit in units.values()]
    for unit in friends:
        av = desk.gauge.av(unit)
        groups[unit.world, unit.faction].append((av, f"{unit.name} ({show(av)})"))
    for seen in desk.own.sightings:
        if seen.faction not in desk.friends:
            note = f"{seen.what or 'forces'} at the {seen.at}, {age(desk, seen)}"
            groups[seen.world, seen.faction].append((seen.strength, note))
    found = []
    for (id_, side), parts in sorted(groups.items()):
        if world := desk.worlds.get(id_):
            notes = [note for _, note in sorted(parts, reverse=True)]
            notes[_NAMED:] = [f"{len(notes) - _NAMED} more"] if notes[_NAMED:] else []
            label = str(int(total(av for av, _ in parts)))
            note = f"{side_name(desk.view, side)}: {'; '.join(notes)}"
            found.append(Marker(id_, world.x, world.y, side, label, note))
    return found


def _importance(world: World, capitals: set[str | None]) -> int:
    return 3 if world.id in capitals else 2 if world.factories else 1


def _note(view: View, world: World) -> str:
    notes = [f"population {world.population:,}", str(world.loyalty)]
    notes += [f"PD {world.pd}"] if world.pd else []
    notes += [f"factories: {industry(world)}"] if world.factories else []
    return "; ".join(notes + troubles(view, world))
