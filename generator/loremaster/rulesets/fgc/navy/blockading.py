"""Beginning and ending blockades (fgc.order.blockade, r.blockade)."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.fgc.arms import has_space_fp
from loremaster.rulesets.fgc.combat.fights import Fight, missions_for
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.events.combat import SUCCESSES
from loremaster.rulesets.fgc.events.navy import Sortie
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.state import State
from loremaster.rulesets.fgc.words import Objective


def take_station(game: Game, fights: Sequence[Fight]) -> list[tuple[Plan, Verdict, Event]]:
    """Those who won their space stay in it. Returns the outcomes, to be told after the fights'."""
    for fight in fights:
        for member in fight.members:
            if member.leaving == Leaving.ROUTED:
                member.unit.blockading = None
    outcomes: list[tuple[Plan, Verdict, Event]] = []
    for fight, mission, side in missions_for(fights, Objective.BLOCKADE):
        holds = side.result in SUCCESSES and has_space_fp(mission.units)
        for member in side.members if holds else ():
            if any(member.unit is unit for unit in mission.units):
                member.route = ()
                member.unit.blockading = fight.hex if member.unit.arm.in_space else None
        event = Sortie(place=fight.hex, what="on station" if holds else "no blockade")
        outcomes.append((mission.plan, Verdict.DONE if holds else Verdict.FAILED, event))
    return outcomes


def blockaders_by_hex(state: State) -> dict[str, list[str]]:
    """Also frees the units that are no longer on station."""
    found: dict[str, set[str]] = defaultdict(set)
    for unit in state.units():
        on_station = unit.blockading == unit.hex and unit.hex in state.hexes
        if on_station and unit.in_line and has_space_fp([unit]):
            found[unit.hex].add(unit.faction)
        elif unit.blockading:
            unit.blockading = None
    return {hex_id: sorted(factions) for hex_id, factions in found.items()}
