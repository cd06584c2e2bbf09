"""The map: hexes, worlds and jump links, and the standings that follow from them."""

import math
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from loremaster.core import hexgrid
from loremaster.core.presentation import Cell, Presentation, Site
from loremaster.rulesets.total_war.phrases import industry, troubles
from loremaster.rulesets.total_war.present.realms import public_holdings, standing
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.worlds import World

_ROUNDING = 0.01
"""Light years by which a stored position may be out."""
_RANKS = ("Minor world", "World", "Factory world", "Capital")
_PLAIN_FACTS = attrgetter(*World.model_fields.keys() - {"links", "held", "factories"})

_latest: list[tuple[object, Presentation]] = []
"""The last public map that was drawn, with a copy of all that it was drawn from."""


def map_of(rules: Rules, view: View) -> Presentation:
    """The public map, with the hidden worlds that this view has."""
    worlds = view.worlds()
    common = _public_map(rules, view, [world for world in worlds if not world.hidden])
    hidden = sorted((world for world in worlds if world.hidden), key=_filing)
    if not hidden:
        return common
    sites, links = list(common.sites), list(common.links)
    for site in _sites(view, hidden):
        insort(sites, site, key=attrgetter("cell", "id"))
    for link in _links(hidden):
        insort(links, link)
    cells = {cell.id: cell for cell in common.cells}
    for world in hidden:
        cells[world.hex] = Cell(world.hex, rules.map.grid.outline(world.hex), world.owner)
    insets = _insets(rules, sites)
    return replace(common, sites=sites, cells=list(cells.values()), links=links, insets=insets)


def _public_map(rules: Rules, view: View, worlds: Sequence[World]) -> Presentation:
    """Every view of a state has the same, so it is drawn again only if its facts differ."""
    ids = {world.id for world in worlds}
    facts = (
        (rules.map, rules.opening.radius, view.turn),
        [(id_, f.name, f.capital in ids and f.capital) for id_, f in view.factions.items()],
        [_facts(world) for world in worlds],
    )
    for known, drawn in _latest:
        if known == facts:
            return drawn
    worlds = sorted(worlds, key=_filing)
    sites = _sites(view, worlds)
    drawn = Presentation(
        sites=sites,
        cells=_cells(rules, worlds),
        links=_links(worlds),
        ranks=_RANKS,
        insets=_insets(rules, sites),
        standings={id_: standing(held) for id_, held in public_holdings(view).items()},
    )
    _latest[:] = [(facts, drawn)]
    return drawn


def _facts(world: World) -> object:
    return (
        _PLAIN_FACTS(world),
        world.links[:],
        list(world.held.items()) if world.held else None,
        [each.kind for each in world.factories.values()] if world.factories else None,
    )


def _filing(world: World) -> tuple[str, str]:
    return world.hex, world.id


def _cells(rules: Rules, worlds: Sequence[World]) -> list[Cell]:
    """Most hexes are empty, so each one beside a world takes the colour of the nearest."""
    grid = rules.map.grid
    claims: dict[str, list[tuple[bool, float, str]]] = defaultdict(list)
    for world in worlds:
        for hex_id in (world.hex, *hexgrid.neighbours(world.hex)):
            east, north = grid.centre(hex_id)
            gap = (east - world.x) ** 2 + (north - world.y) ** 2
            claims[hex_id].append((hex_id != world.hex, gap, world.id))
    owners = {world.id: world.owner for world in worlds}
    contested = {world.hex for world in worlds if world.held}
    return [
        Cell(id_, grid.outline(id_), owners[min(each)[2]], ("contested",) * (id_ in contested))
        for id_, each in sorted(claims.items())
    ]


def _sites(view: View, worlds: Iterable[World]) -> list[Site]:
    capitals = {faction.capital for faction in view.factions.values()}
    return [
        Site(
            w.id,
            w.name,
            w.x,
            w.y,
            w.owner,
            importance=3 if w.id in capitals else 2 if w.factories else 1,
            cell=w.hex,
            note=_note(view, w),
            industry=len(w.factories),
        )
        for w in worlds
    ]


def _insets(rules: Rules, sites: Iterable[Site]) -> dict[str, list[str]]:
    """A new campaign draws the homeworlds in until the nearest is on the edge of the map."""
    edge = rules.opening.radius or math.inf
    out = {site.id: math.hypot(site.x, site.y) for site in sites}
    beyond = [id_ for id_, distance in out.items() if distance >= edge - _ROUNDING]
    drawn_in = len(beyond) > 1 and any(out[id_] <= edge + _ROUNDING for id_ in beyond)
    return {"Clan homeworlds": beyond} if drawn_in else {}


def _links(worlds: Iterable[World]) -> list[tuple[str, str]]:
    pairs = ((world.id, other) for world in worlds for other in world.links)
    return sorted({(a, b) if a < b else (b, a) for a, b in pairs if a != b})


def _note(view: View, world: World) -> str:
    notes = [f"population {world.population:,}", str(world.loyalty)]
    notes += [f"PD {world.pd}"] if world.pd else []
    notes += [f"factories: {industry(world)}"] if world.factories else []
    return "; ".join(notes + troubles(view, world))
