"""Where a faction's forces are safe: its locations on a world, and its nearest worlds."""

from collections.abc import Iterator
from itertools import chain

from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Spot


def safe_locations(game: Game, world: str, faction: str) -> list[Spot]:
    """Those that it or an ally holds, with no enemy there. The port comes first."""
    planet, relations = game.worlds[world], game.relations
    return [
        spot
        for spot in planet.locations
        if relations.friendly(faction, planet.holder(spot))
        and not any(relations.hostile(faction, u.faction) for u in game.units_at(world, spot))
    ]


def refuges(game: Game, world: str, faction: str) -> list[Spot]:
    """All that it or an ally holds, the safe ones first."""
    planet, safe = game.worlds[world], safe_locations(game, world, faction)
    held = (s for s in planet.locations if game.relations.friendly(faction, planet.holder(s)))
    return [*safe, *(spot for spot in held if spot not in safe)]


def nearest_first(game: Game, near: str | None, faction: str) -> Iterator[str]:
    """Its worlds by distance, and then all of them again, for those that no route reaches."""
    reached = (world for world, _ in game.starways.spread([near] if near else []))
    return (world for world in chain(reached, game.worlds) if game.worlds[world].owner == faction)


def nearest_own(game: Game, start: str, faction: str, *, calm: bool = False) -> str | None:
    """Its nearest world, or with `calm` the nearest with no enemy in the system."""
    own = nearest_first(game, start, faction)
    return next((w for w in own if not (calm and game.threatened(w, faction))), None)
