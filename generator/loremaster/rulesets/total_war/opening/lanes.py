"""Linking a new map's worlds (twr.map). Each link is written at one end only."""

import heapq
from collections.abc import Mapping, Sequence

from loremaster.core.names import counted, listing
from loremaster.rulesets.total_war.opening.sky import Sky, apart
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.worlds import World

Bridge = tuple[World, World]
_NAMED = 5


def link_worlds(rules: Rules, worlds: Sequence[World]) -> list[Bridge]:
    """Links those in range, then bridges the gaps. Returns the bridges between known worlds."""
    known = [world for world in worlds if not world.hidden]
    sky = Sky(known, rules.map.jump)
    for world in known:
        world.links = sorted(each.id for each in sky.in_range(world) if each.id < world.id)
    for world in worlds:
        if world.hidden:
            link_alone(rules, sky, world)
    return _bridge(sky, known, rules.opening.longest_bridge)


def link_alone(rules: Rules, sky: Sky, world: World) -> None:
    """It lists all its own links. A hidden world must, since a known world's are public."""
    nearest = sky.nearest(world, rules.opening.longest_bridge, lambda each: each is not world)
    world.links = sorted({each.id for each in (*sky.in_range(world), nearest) if each})


def pockets(worlds: Sequence[World]) -> list[list[World]]:
    """The groups between which there is no route, largest first."""
    by_id = {world.id: world for world in worlds}
    starways, groups = Starways(by_id), []
    for world in worlds:
        if world.id in by_id:
            groups.append([by_id.pop(id_) for id_, _ in starways.spread([world.id])])
    return sorted(groups, key=len, reverse=True)


def _bridge(sky: Sky, worlds: Sequence[World], longest: float) -> list[Bridge]:
    """The smallest pocket is joined to whatever is nearest, until one is left."""
    groups = dict(enumerate(pockets(worlds)))
    group_of = {world.id: number for number, group in groups.items() for world in group}
    queue = sorted((len(group), number) for number, group in groups.items())
    bridges, open_groups = [], len(groups)
    while open_groups > 1:
        size, number = heapq.heappop(queue)
        if len(groups.get(number, ())) != size:
            continue
        open_groups -= 1
        if bridge := _shortest(sky, groups[number], longest):
            start, end = bridge
            start.links = sorted([*start.links, end.id])
            bridges.append(bridge)
            joined = group_of[end.id]
            group_of |= {world.id: joined for world in groups[number]}
            groups[joined] += groups.pop(number)
            heapq.heappush(queue, (len(groups[joined]), joined))
    return bridges


def _shortest(sky: Sky, group: Sequence[World], limit: float) -> Bridge | None:
    inside, best = {world.id for world in group}, None
    for world in group:
        if other := sky.nearest(world, limit, lambda each: each.id not in inside):
            best, limit = (world, other), apart(world, other)
    return best


def notes_on_links(
    rules: Rules, worlds: Sequence[World], bridges: Sequence[Bridge], names: Mapping[str, str]
) -> list[str]:
    notes = []
    if bridges:
        longest = sorted(bridges, key=lambda bridge: -apart(*bridge))[:_NAMED]
        spans = [f"{a.name} to {b.name} ({apart(a, b):.0f})" for a, b in longest]
        notes.append(
            f"Added {counted(len(bridges), 'link')} of over {rules.map.jump:g} light years, to "
            f"reach worlds that no jump would. The longest: {listing(spans)}."
        )
    for group in pockets([world for world in worlds if not world.hidden])[1:]:
        owners = sorted({names[world.owner] for world in group if world.owner})
        notes.append(
            f"No route joins the rest of the map to {counted(len(group), 'world')} around "
            f"{group[0].name}, held by {listing(owners) or 'nobody'}. To open one, add to a "
            "world's “links” with `loremaster edit`."
        )
    return notes
