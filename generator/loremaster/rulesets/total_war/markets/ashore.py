"""Taking units out of play, without leaving others adrift."""

from collections.abc import Sequence

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.saved import Outfit
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_first, refuges
from loremaster.rulesets.total_war.words import Spot


class PutAshore(Event):
    kind = "merc_put_ashore"
    section = "Your forces"
    unit: str
    world: str


def landing(game: Game, near: str | None, faction: str) -> tuple[str, Spot] | None:
    """Its nearest world on which it holds a location, and the safest such location."""
    for world in nearest_first(game, near, faction):
        if spots := refuges(game, world, faction):
            return world, spots[0]
    return None


def take_out(game: Game, units: Sequence[Unit], reason: str, rule: str) -> list[Outfit]:
    """Troops that rode in these ships, and have no other berth, are put ashore."""
    outfits = [Outfit.of(unit) for unit in units]
    for unit in units:
        game.remove_unit(unit, reason, rule)
    for world, at, side in sorted({(u.world, u.at, u.faction) for u in units if u.hull}):
        fleet = game.friends_at(side, world, at)
        for unit in {u.id: u for u, _ in Stowage(game.gauge, fleet).adrift}.values():
            _put_ashore(game, unit)
    return outfits


def _put_ashore(game: Game, unit: Unit) -> None:
    here = [(unit.world, spot) for spot in refuges(game, unit.world, unit.faction)]
    place = here[0] if here else landing(game, unit.world, unit.faction)
    world, at = place or (unit.world, Spot.PORT)
    game.place(unit, world, at)
    game.tell([unit.faction], PutAshore(place=world, unit=unit.name, world=game.worlds[world].name))
