"""Phase 16: note what each faction can see."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.rulesets.total_war.blockades import can_hold
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.sortie import SortiePlan
from loremaster.rulesets.total_war.words import POINTS, Power, Spot

_SPOTS = frozenset(Spot)
_NEAR_SPOTS = _SPOTS.difference(POINTS)


def look_around(game: Game) -> None:
    """What a faction sees of a place replaces what it saw there on earlier turns."""
    watched: dict[str, set[tuple[str, Spot]]] = {id_: set() for id_ in game.factions}
    sighted: dict[str, list[Unit]] = defaultdict(list)
    remembered = {seen.world for own in game.factions.values() for seen in own.sightings}
    passing = {id_ for plan in game.plans_of(SortiePlan) if plan.route[1:] for id_ in plan.units}
    for id_ in sorted({*game.occupied(), *remembered} & game.worlds.keys()):
        here, owner = game.units_at(id_), game.worlds[id_].owner
        visible = [unit for unit in here if not _slips_by(game, unit)]
        pickets = _pickets(game, [u for u in visible if u.faction != owner and u.id not in passing])
        for viewer in sorted(game.factions.keys() & {owner or "", *(u.faction for u in here)}):
            spots = {unit.at for unit in here if unit.faction == viewer}
            if viewer == owner or any(not spot.in_space for spot in spots):
                spots |= _NEAR_SPOTS
            watched[viewer] |= {(id_, spot) for spot in (_SPOTS if viewer == owner else spots)}
            seen = (u for u in visible if u.at in spots or (viewer == owner and u.id in pickets))
            sighted[viewer] += (u for u in seen if not game.relations.friendly(viewer, u.faction))
    oldest = game.turn - game.rules.map.sightings_last
    for id_, own in game.factions.items():
        game.see(id_, sighted[id_])
        kept = [
            seen
            for seen in own.sightings
            if seen.world in game.worlds and seen.turn > oldest
            if seen.turn == game.turn or (seen.world, seen.at) not in watched[id_]
        ]
        own.sightings = sorted(kept, key=lambda s: (-s.turn, s.world, s.at, s.faction))


def _pickets(game: Game, units: Sequence[Unit]) -> set[str]:
    """A blockade is plain to see. Other ships at a jump point are not (tw.treaty.alliance)."""
    forces: dict[tuple[str, Spot], list[Unit]] = defaultdict(list)
    for unit in (each for each in units if each.at in POINTS):
        forces[unit.faction, unit.at].append(unit)
    return {unit.id for force in forces.values() if can_hold(game.gauge, force) for unit in force}


def _slips_by(game: Game, unit: Unit) -> bool:
    """tw.pirate.secrecy. Raiders do too, or only those who posed as pirates would be seen."""
    pirate = unit.faction in game.factions and game.factions[unit.faction].kind == Power.PIRATE
    furtive = pirate or unit.id in game.records.covers
    return furtive and unit.at.in_space and unit.id not in game.records.fought
