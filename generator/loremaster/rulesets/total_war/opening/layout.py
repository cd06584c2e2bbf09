"""Putting a star map on the hex grid, with a faction for each realm."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from loremaster.core.names import fold, listing
from loremaster.core.setup import Rank, Setup, System
from loremaster.core.siting import Placed, by_id, note_left_out, seat_realms
from loremaster.rulesets.total_war.opening.lanes import link_worlds, notes_on_links
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Power
from loremaster.rulesets.total_war.worlds import World


@dataclass
class Layout:
    worlds: dict[str, World]
    factions: dict[str, Faction]
    ranks: Mapping[str, Rank]


def lay_out(rules: Rules, setup: Setup) -> Layout:
    near, far = _place(rules, setup)
    sites = by_id([*near, *far])
    worlds = {
        id_: World(
            id=id_,
            hex=hex_id,
            name=system.name,
            x=round(system.x, 2),
            y=round(system.y, 2),
            owner=system.owner,
            hidden=system.hidden,
        )
        for id_, (system, hex_id) in sorted(sites.items())
    }
    sizes = Counter(world.owner for world in worlds.values() if world.owner and not world.hidden)
    factions = {
        realm.id: Faction(
            id=realm.id,
            name=realm.name,
            colour=realm.colour,
            kind=Power.CLAN
            if realm.clan
            else kind_by_size(rules, realm.name, sizes[realm.id], sizes.total()),
            capital=capital,
            honor=rules.clans.honor.start if realm.clan else None,
        )
        for realm, capital in seat_realms(setup, sites)
    }
    homeworlds = set(far)
    bridges = [
        bridge
        for apart in (False, True)
        for bridge in link_worlds(
            rules, [world for id_, world in worlds.items() if (sites[id_] in homeworlds) == apart]
        )
    ]
    names = {id_: faction.name for id_, faction in factions.items()}
    setup.notes.extend(notes_on_links(rules, list(worlds.values()), bridges, names))
    for kind, label in ((Power.HOUSE, "Great Houses"), (Power.PIRATE, "Pirate realms")):
        if found := [faction.name for faction in factions.values() if faction.kind == kind]:
            setup.notes.append(f"{label}: {listing(found)}.")
    return Layout(worlds, factions, {id_: system.rank for id_, (system, _) in sites.items()})


def kind_by_size(rules: Rules, name: str, worlds: int, owned: int) -> Power:
    """For a realm that is no Clan, and has so many of the known worlds that have an owner."""
    great = worlds * 100 >= max(1, owned) * rules.opening.great_house_share
    named = {fold(each): kind for each, kind in rules.opening.kinds.items()}
    return named.get(fold(name), Power.HOUSE if great else Power.PERIPHERY)


def _place(rules: Rules, setup: Setup) -> tuple[list[Placed], list[Placed]]:
    """The main map, and the Clan homeworlds."""
    opening, grid = rules.opening, rules.map.grid
    radius = opening.radius or math.inf
    inside = [system for system in setup.systems if _out(system) <= radius]
    beyond = [system for system in setup.systems if _out(system) > radius]
    clans = {realm.id for realm in setup.realms if realm.clan}
    remote = [system for system in beyond if _out(system) > opening.homeworlds_beyond]
    homes = [system for system in remote if system.owner in clans and not system.hidden]
    cluster = [
        system
        for system in remote
        if any(math.dist((system.x, system.y), (h.x, h.y)) <= opening.longest_bridge for h in homes)
    ]
    located = [
        [(system, grid.locate(system.x, system.y)) for system in part]
        for part in (inside, _drawn_in(setup, cluster, radius))
    ]
    off_grid = sum(not (hex_id or s.hidden) for part in located for s, hex_id in part)
    outlying = sum(not system.hidden for system in beyond if system not in cluster)
    note_left_out(setup, off_grid, outlying, radius)
    near, far = ([(s, hex_id) for s, hex_id in part if hex_id] for part in located)
    return near, far


def _drawn_in(setup: Setup, cluster: Sequence[System], radius: float) -> list[System]:
    """Moved as one, or the map would be mostly empty space."""
    if not cluster:
        return []
    first = min((system for system in cluster if not system.hidden), key=_out)
    pull = 1 - radius / _out(first)
    setup.notes.append(
        f"The Clan homeworlds are drawn {_out(first) - radius:,.0f} light years nearer than they "
        "lie. They are linked to each other, and stay apart from the Inner Sphere."
    )
    return [
        system.model_copy(update={"x": system.x - first.x * pull, "y": system.y - first.y * pull})
        for system in cluster
    ]


def _out(system: System) -> float:
    return math.hypot(system.x, system.y)
