"""What a realm holds at the start, as its industry and forces are fitted to it."""

from collections import defaultdict
from dataclasses import dataclass

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.state import Faction, State, World
from loremaster.rulesets.fgc.words import WorldClass


@dataclass(frozen=True)
class Realm:
    faction: Faction
    worlds: list[World]
    """Without hidden worlds, unless it has no others: industry and unit names could betray them."""
    capital: World
    border: set[str]
    """Its hexes that hold or touch another realm's world."""
    contested: set[str]

    @property
    def sites(self) -> list[World]:
        """The worlds that can be invaded, and can have improvements."""
        return [world for world in self.worlds if world.status != WorldClass.MEMBER]


def realms_of(state: State) -> list[Realm]:
    owners = {hex_id: set(hex_.owners) for hex_id, hex_ in state.hexes.items()}
    held: dict[str | None, list[World]] = defaultdict(list)
    for hex_ in state.hexes.values():
        for world in hex_.worlds.values():
            held[world.owner].append(world)
    found = []
    for faction in state.factions.values():
        worlds = [world for world in held[faction.id] if not world.hidden] or held[faction.id]
        hexes = {world.hex for world in worlds}
        border = {
            hex_id
            for hex_id in hexes
            if any(owners.get(near, set()) - {faction.id} for near in hexgrid.within(hex_id, 1))
        }
        capital = next(world for world in worlds if world.id == faction.capital)
        contested = {hex_id for hex_id in hexes if state.hexes[hex_id].contested}
        found.append(Realm(faction, worlds, capital, border, contested))
    return found
