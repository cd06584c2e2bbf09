"""Which hexes are contested (fgc.hex.status, r.contested)."""

from collections import defaultdict
from itertools import combinations

from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.state import State
from loremaster.rulesets.fgc.words import Arm, Passage


def contested_hexes(state: State) -> set[str]:
    """Those with an unfinished invasion, or shared by hostile factions' worlds or landed troops.

    The mark is public, so neither a hidden world nor anything on it counts.
    """
    known = {
        world.id: world.hex
        for hex_ in state.hexes.values()
        for world in hex_.worlds.values()
        if not world.hidden
    }
    landed: dict[str, set[str]] = defaultdict(set)
    for unit in state.units():
        if unit.world in known and unit.arm == Arm.GROUND and unit.fp and unit.in_line:
            landed[unit.hex].add(unit.faction)
    contested = {known[world] for world in state.invasions if world in known}
    for hex_id, hex_ in state.hexes.items():
        owners = hex_.owners
        pairs = combinations(landed[hex_id].union(owners), 2)
        revolt = any(world.rebels and not world.hidden for world in hex_.worlds.values())
        if revolt or not all(_sharing(state, a, b, owners) for a, b in pairs):
            contested.add(hex_id)
    return contested


def _sharing(state: State, a: str, b: str, owners: list[str]) -> bool:
    """Allies share a hex. So do others, when each is there with the leave of its owners."""

    def welcome(guest: str, other: str) -> bool:
        hosts = [other] if other in owners else owners
        return any(relations.passage(state, host, guest) != Passage.NONE for host in hosts)

    return relations.allied(state, a, b) or (welcome(a, b) and welcome(b, a))
