"""Phase 16: note what each faction can see, and open the next turn."""

from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.territory import can_hold, refuges
from loremaster.rulesets.total_war.words import Power, Spot


def clear_lost_locations(game: Game) -> None:
    """A world's last factory may have been razed, or the GM may have removed it."""
    for world in game.worlds.values():
        if world.held:
            kept = ((spot, side) for spot, side in world.held.items() if spot in world.locations)
            world.held = {spot: side for spot, side in sorted(kept) if side != world.owner}
    for id_ in game.occupied():
        for unit in game.units_at(id_):
            if not (unit.at.in_space or unit.at in (Spot.REPOSITORY, *game.worlds[id_].locations)):
                game.place(unit, id_, [*refuges(game, id_, unit.faction), Spot.CITY][0])


def look_around(game: Game) -> None:
    """What a faction sees of a place replaces what it saw there on earlier turns."""
    watched: dict[str, set[tuple[str, Spot]]] = {id_: set() for id_ in game.factions}
    for id_ in sorted(
        {*game.occupied(), *(s.world for f in game.factions.values() for s in f.sightings)}
        & game.worlds.keys()
    ):
        here, owner = game.units_at(id_), game.worlds[id_].owner
        for viewer in game.factions.keys() & {owner, *(unit.faction for unit in here)}:
            assert viewer
            spots = {unit.at for unit in here if unit.faction == viewer}
            if viewer == owner or any(not spot.in_space for spot in spots):
                spots |= {spot for spot in Spot if spot == Spot.ORBIT or not spot.in_space}
            watched[viewer] |= {(id_, spot) for spot in (Spot if viewer == owner else spots)}
            others = [u for u in here if not game.relations.friendly(viewer, u.faction)]
            seen = [u for u in others if u.at in spots or (viewer == owner and _pickets(game, u))]
            game.see(viewer, [unit for unit in seen if not _slips_by(game, unit)])
    oldest = game.turn - game.rules.map.sightings_last
    for id_, own in game.factions.items():
        kept = [
            seen
            for seen in own.sightings
            if seen.world in game.worlds and seen.turn > oldest
            if seen.turn == game.turn or (seen.world, seen.at) not in watched[id_]
        ]
        own.sightings = sorted(kept, key=lambda s: (-s.turn, s.world, s.at, s.faction))


def _pickets(game: Game, unit: Unit) -> bool:
    """A blockade is plain to see. A fleet that passes through is not (tw.treaty.alliance)."""
    force = [each for each in game.units_at(unit.world, unit.at) if each.faction == unit.faction]
    return unit.id not in game.records.jumped and can_hold(game.gauge, force)


def _slips_by(game: Game, unit: Unit) -> bool:
    """tw.pirate.secrecy."""
    pirate = unit.faction in game.factions and game.factions[unit.faction].kind == Power.PIRATE
    return pirate and unit.at.in_space and unit.id not in game.records.fought


def close_turn(game: Game) -> None:
    for own in game.factions.values():
        own.units = dict(sorted(own.units.items()))
        own.charted.sort()
        for unit in own.units.values():
            for timer in ("new_until", "away_until", "no_general_until"):
                if getattr(unit, timer) <= game.turn:
                    setattr(unit, timer, 0)
    game.state.turn += 1
