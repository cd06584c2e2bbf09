"""Phase 10: bank what is left, let the rest lapse, and open the next turn."""

from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.words import (
    CYCLICAL_MP,
    FACTORY_CAPACITY,
    PERMANENT_MP,
    RP,
    SHIPYARD_CAPACITY,
)

LAPSING = {
    CYCLICAL_MP: "fgc.move.cyclical-pool",
    FACTORY_CAPACITY: "fgc.build.capacity",
    SHIPYARD_CAPACITY: "fgc.build.capacity",
}


def close_turn(game: Game) -> None:
    oldest = game.turn - game.rules.map.sightings_last
    for faction in game.state.factions.values():
        purse = game.purses[faction.id]
        for resource, rule in LAPSING.items():
            purse.post(resource, -purse.has(resource), "Unused, and lapsed", rule)
        faction.rp = purse.has(RP)
        faction.permanent_mp = purse.has(PERMANENT_MP)
        faction.sightings = sorted(
            (sighting for sighting in faction.sightings if sighting.turn > oldest),
            key=lambda seen: (-seen.turn, seen.hex, seen.world or "", seen.faction),
        )
        faction.units = dict(sorted(faction.units.items()))
    game.state.turn += 1
