"""Who holds a system's jump points, and what that allows."""

from collections.abc import Sequence

from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import POINTS, REBELS, Arm, Spot, Vessel


def can_hold(gauge: Gauge, units: Sequence[Unit]) -> bool:
    """Whether a force can hold a jump point (twr.blockade)."""
    stowage = Stowage(gauge, units)
    return any(
        gauge.is_a(ship, Vessel.WARSHIP)
        or gauge.ship(ship).assault
        or any(gauge.troop(each).arm == Arm.FIGHTER for _, each in stowage.cargo[ship.id])
        for ship in stowage.ships
    )


def pickets(game: Game, world: str, point: Spot) -> list[str]:
    """The factions with a force there that could hold it."""
    here = [unit for unit in game.units_at(world, point) if unit.id not in game.records.safcon]

    def force(side: str) -> list[Unit]:
        """Its own ships, which may be carrying an ally's fighters."""
        friends = (u for u in here if game.relations.friendly(side, u.faction))
        return [unit for unit in friends if unit.faction == side or not unit.hull]

    sides = sorted({unit.faction for unit in here} - {REBELS})
    return [side for side in sides if can_hold(game.gauge, force(side))]


def holds_point(game: Game, world: str, point: Spot, faction: str) -> bool:
    there = pickets(game, world, point)
    rivals = any(game.relations.hostile(faction, side) for side in there)
    return not rivals and any(game.relations.friendly(faction, side) for side in there)


def point_closed(game: Game, world: str, point: Spot, faction: str) -> bool:
    there = pickets(game, world, point)
    friends = any(game.relations.friendly(faction, side) for side in there)
    return not friends and any(game.relations.hostile(faction, side) for side in there)


def blockaded(game: Game, world: str, faction: str) -> bool:
    """Whether its enemies hold both standard points."""
    return all(point_closed(game, world, point, faction) for point in (Spot.ZENITH, Spot.NADIR))


def has_assault_base(game: Game, world: str, faction: str) -> bool:
    """tw.combat.assault-base. An ally's world serves as one (tw.treaty.alliance).

    A pirate's hidden world needs none, since whoever finds it may take it (tw.pirate.search).
    """
    return game.worlds[world].hidden or any(
        game.relations.friendly(faction, game.worlds[near].owner)
        or all(holds_point(game, near, point, faction) for point in POINTS)
        for near in game.starways.neighbours(world)
    )
