"""Whom a blockade shuts out (fgc.order.blockade)."""

from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.state import State, Unit
from loremaster.rulesets.fgc.words import Passage


def blockaders(state: State, hex_id: str, against: str) -> list[str]:
    """Those whose blockade of this hex stops that faction. Passage lets it by (r.blockade)."""
    hex_ = state.hexes.get(hex_id)
    return [
        faction
        for faction in (hex_.blockaded_by if hex_ else ())
        if faction in state.factions and relations.passage(state, faction, against) == Passage.NONE
    ]


def blockade_force(state: State, hex_id: str, against: str) -> list[Unit]:
    """The units on station that would stop that faction. Empty if the way is open."""
    return [
        unit
        for faction in blockaders(state, hex_id, against)
        for _, unit in sorted(state.factions[faction].units.items())
        if unit.blockading == hex_id == unit.hex and unit.fp
    ]
