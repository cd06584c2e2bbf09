"""Tidying the state, and opening the next turn."""

from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.raids.cover import keep_covers
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Spot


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


def close_turn(game: Game) -> None:
    keep_covers(game)
    for own in game.factions.values():
        own.units = dict(sorted(own.units.items()))
        own.charted.sort()
        for unit in own.units.values():
            for timer in ("new_until", "away_until", "no_general_until"):
                if (until := getattr(unit, timer)) and until <= game.turn:
                    setattr(unit, timer, 0)
    game.state.turn += 1
