"""Forces that leave a world under safe conduct. They are out of play until next turn ends."""

from collections.abc import Sequence

from loremaster.rulesets.total_war.combat.interface import evacuate_leader
from loremaster.rulesets.total_war.conquest import give_world
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.territory import nearest_own, refuges
from loremaster.rulesets.total_war.words import Spot, Vessel
from loremaster.rulesets.total_war.worlds import World


def put_down(game: Game, units: Sequence[Unit], clan: str, world: str) -> None:
    """On the ground if it has a location there. Jumpships and warships wait at the zenith."""
    ports = refuges(game, world, clan)
    for unit in units:
        lands = ports and not game.gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP)
        game.place(unit, world, ports[0] if lands else Spot.ZENITH)


def send_back(game: Game, units: Sequence[Unit], came_from: str | None = None) -> None:
    """To where they came from if it is friendly, or else the nearest world of their own."""
    if not units:
        return
    clan = units[0].faction
    friendly = came_from and refuges(game, came_from, clan)
    if home := came_from if friendly else nearest_own(game, units[0].world, clan) or came_from:
        put_down(game, units, clan, home)
        for unit in units:
            unit.away_until = game.turn + 1


def yield_world(game: Game, world: World, taker: str, how: str) -> None:
    """It changes hands whole, and its garrison leaves."""
    loser = world.owner
    if loser:
        evacuee = game.factions[loser].leader
        if evacuee and evacuee.world == world.id and not evacuee.unit:
            evacuate_leader(game, loser, world.id)
        # Its garrison must look for a home among the owner's other worlds.
        world.owner = None
        send_back(game, [unit for unit in game.units_at(world.id) if unit.faction == loser])
        world.owner = loser
    world.conquered = game.turn
    give_world(game, world, taker, how)
