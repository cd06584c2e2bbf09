"""Phase 10: bank what is left, let the rest lapse, and open the next turn."""

from loremaster.rulesets.fgc.development.experience import recent_operations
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
    _expire(game)
    for faction in game.state.factions.values():
        purse = game.purses[faction.id]
        for resource, rule in LAPSING.items():
            purse.post(resource, -purse.has(resource), "Unused, and lapsed", rule)
        faction.rp = purse.has(RP)
        faction.permanent_mp = purse.has(PERMANENT_MP)
        faction.units = dict(sorted(faction.units.items()))
    game.state.turn += 1


def _expire(game: Game) -> None:
    """Forget what can have no effect next turn, so that the state does not grow with the war."""
    for unit in game.state.units():
        if unit.operations:
            unit.operations = recent_operations(game.rules, unit, game.turn + 1)
    for faction in game.state.factions.values():
        oldest = game.turn - game.rules.map.sightings_last
        faction.sightings = sorted(
            (sighting for sighting in faction.sightings if sighting.turn > oldest),
            key=lambda seen: (-seen.turn, seen.hex, seen.world or "", seen.faction),
        )
        stopped = sorted(faction.no_income_until.items())
        faction.no_income_until = {hex_id: last for hex_id, last in stopped if last > game.turn}
        stripped = sorted(faction.stripped_until.items())
        faction.stripped_until = {hex_id: last for hex_id, last in stripped if last > game.turn}
        lasting = (each for each in faction.disruptions if each.until > game.turn)
        faction.disruptions = sorted(lasting, key=lambda each: (each.hex, each.until, each.rp))
        oldest = game.turn - game.rules.navy.survey_lasts
        faction.surveys = [each for each in faction.surveys if each.turn > oldest]
    game.state.wrecks = dict(sorted(game.state.wrecks.items()))
