"""Phase 12: locations and worlds change hands (tw.combat.control)."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.events import Event
from loremaster.rulesets.total_war.blockades import has_assault_base
from loremaster.rulesets.total_war.combat.contact import at_war, in_play
from loremaster.rulesets.total_war.combat.interface import evacuate_leader
from loremaster.rulesets.total_war.conquest import give_world
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Capture
from loremaster.rulesets.total_war.words import REBELS, Spot
from loremaster.rulesets.total_war.worlds import World


class LocationsTaken(Event):
    kind = "locations_taken"
    section = "Battles"
    world: str
    locations: tuple[Spot, ...]
    holds: int
    of: int


def locations_needed(world: World) -> int:
    """Two thirds of them, rounded up (twr.control)."""
    return -(-2 * len(world.locations) // 3)


def settle_control(game: Game) -> None:
    """Bases are judged before any world falls, so that the order of worlds does not matter."""
    held = (id_ for id_, world in game.worlds.items() if world.held)
    worlds = [game.worlds[id_] for id_ in sorted({*game.occupied(), *held})]
    gains = {world.id: _take_locations(game, world) for world in worlds}
    victors = {world.id: _victor(game, world) for world in worlds if world.held}
    for world in worlds:
        if victor := victors.get(world.id):
            _conquer(game, world, victor)
            continue
        for side, spots in gains[world.id].items():
            holds = sum(world.holder(spot) == side for spot in world.locations)
            taken = LocationsTaken(
                place=world.id,
                factions=(side,),
                world=world.name,
                locations=tuple(spots),
                holds=holds,
                of=len(world.locations),
            )
            game.announce(world.id, [side], taken)


def _take_locations(game: Game, world: World) -> dict[str, list[Spot]]:
    """An empty one falls without a roll. An invader who has left the world holds nothing."""
    relations, gains = game.relations, defaultdict[str, list[Spot]](list)
    ashore = [unit for unit in in_play(game, world.id) if not unit.at.in_space]
    if not world.held and all(unit.faction == world.owner for unit in ashore):
        return {}
    for spot in world.locations:
        holder, here = world.holder(spot), [unit for unit in ashore if unit.at == spot]
        claims = [
            u
            for u in here
            if u.faction != REBELS and game.gauge.ground(u) and relations.hostile(u.faction, holder)
        ]
        if claims and not at_war(game, claims, here):
            # One who is at peace with the owner frees the location, and does not keep it.
            taker: str | None = _strongest(game, world, claims)
            taker = taker if relations.hostile(taker, world.owner) else world.owner
        elif holder != world.owner and not _keeps(game, world, holder, ashore):
            taker = world.owner
        else:
            continue
        world.held.pop(spot, None)
        if taker:
            world.held |= {spot: taker} if taker != world.owner else {}
            game.records.captures.append(Capture(world.id, spot, taker, holder))
            gains[taker].append(spot)
    return gains


def _keeps(game: Game, world: World, holder: str | None, ashore: Sequence[Unit]) -> bool:
    return game.relations.hostile(holder, world.owner) and any(u.faction == holder for u in ashore)


def _strongest(game: Game, world: World, units: Sequence[Unit]) -> str:
    def standing(side: str) -> tuple[Decimal, int]:
        own = (unit for unit in units if unit.faction == side)
        return -game.gauge.av(*own), game.covert.lot("claim", world.id, side)

    return min(sorted({unit.faction for unit in units}), key=standing)


def _victor(game: Game, world: World) -> str | None:
    """Allies pool their locations, and the one with most takes the world (twr.control)."""
    holders = list(world.held.values())
    ashore = [u for u in in_play(game, world.id) if not u.at.in_space and not u.raider]
    needed = locations_needed(world)
    able = [
        side
        for side in sorted(set(holders))
        if sum(game.relations.friendly(side, each) for each in holders) >= needed
        if any(unit.faction == side and game.gauge.ground(unit) for unit in ashore)
        if has_assault_base(game, world.id, side)
    ]
    best = [side for side in able if holders.count(side) == max(map(holders.count, able))]
    return _strongest(game, world, [u for u in ashore if u.faction in best]) if best else None


def _conquer(game: Game, world: World, victor: str) -> None:
    calm = (world.id, victor) in game.records.welcomes
    lowered = world.loyalty.shifted(0 if calm else -1)
    world.unrest, world.loyalty, world.conquered = lowered != world.loyalty, lowered, game.turn
    give_world(game, world, victor, "by assault")
    for id_, own in game.factions.items():
        stranded = own.leader and own.leader.world == world.id and not own.leader.unit
        if stranded and game.relations.hostile(id_, victor):
            evacuate_leader(game, id_, world.id)
