"""Who holds a system's jump points and locations, and changes of owner."""

from collections.abc import Iterable, Sequence
from itertools import chain

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.records import Capture
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import POINTS, REBELS, Arm, Mood, Spot, Vessel
from loremaster.rulesets.total_war.worlds import World


class WorldTaken(Event):
    kind = "world_taken"
    section = "Conquests"
    world: str
    victor: str | None
    loser: str | None
    how: str
    loyalty: Mood
    capital: bool = False
    last: bool = False
    """Whether the loser has no other world on the public map."""


class SeatTaken(WorldTaken):
    """A capital, or a realm's last world."""

    headline = True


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


def nearest_own(game: Game, start: str, faction: str, *, calm: bool = False) -> str | None:
    """Its nearest world, or with `calm` the nearest with no enemy in the system."""
    reached = (world for world, _ in game.starways.spread([start]))
    every: Iterable[str] = chain(reached, game.worlds)
    own = (world for world in every if game.worlds[world].owner == faction)
    return next((w for w in own if not (calm and game.threatened(w, faction))), None)


def give_world(game: Game, world: World, taker: str | None, how: str) -> None:
    """Every change of owner goes through here. `how` ends a sentence, as `by assault`.

    Locations that the old owner held and has no troops at pass with the world.
    """
    loser, holders = world.owner, {spot: world.holder(spot) for spot in world.locations}
    world.owner, world.held = taker, {}
    for spot, holder in holders.items():
        manned = any(
            u.faction == holder and game.gauge.ground(u) for u in game.units_at(world.id, spot)
        )
        stays = game.relations.hostile(taker, holder) and (manned or holder != loser)
        if holder and taker and stays:
            world.held[spot] = holder
        elif taker and holder != taker:
            game.records.captures.append(Capture(world.id, spot, taker, holder))
    if taker:
        game.records.captures.append(Capture(world.id, None, taker, loser))
    if world.hidden and loser and world.id not in game.factions[loser].charted:
        game.factions[loser].charted.append(world.id)
    sides = tuple(side for side in (taker, loser) if side)
    realm = None if world.hidden else game.factions.get(loser or "")
    capital = bool(realm and realm.capital == world.id)
    last = bool(realm) and not any(w.owner == loser and not w.hidden for w in game.worlds.values())
    taken = (SeatTaken if capital or last else WorldTaken)(
        place=world.id,
        factions=sides,
        world=world.name,
        victor=taker,
        loser=loser,
        how=how,
        loyalty=world.loyalty,
        capital=capital,
        last=last,
    )
    game.announce(world.id, sides, taken)
