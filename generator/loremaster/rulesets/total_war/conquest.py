"""A world changes owner."""

from loremaster.core.events import Event
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Capture
from loremaster.rulesets.total_war.words import Mood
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
