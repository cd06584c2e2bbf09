"""Phase 12: an abandoned realm is split among its neighbours (twr.realm-split)."""

from loremaster.core.amounts import Amount
from loremaster.core.dice import Roll
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.conquest import give_world
from loremaster.rulesets.total_war.diplomacy.events import Diplomatic
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.leaving import send_to_terra
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import CREDITS, REBELS
from loremaster.rulesets.total_war.worlds import World

QUIT = "tw.game.quit"


class Suit(Frozen):
    """One neighbour's chance at one world."""

    world: str
    suitor: str
    chance: Amount
    roll: Roll


class RealmDivided(Diplomatic):
    kind = "realm_divided"
    headline = True
    suits: tuple[Suit, ...]


def divide_realms(game: Game) -> None:
    """Every world chooses by the borders as they stood, before any has changed hands."""
    heirs: dict[str, dict[str, str | None]] = {}
    for id_ in game.records.abandoned:
        suits: list[Suit] = []
        worlds = [world for world in game.worlds.values() if world.owner == id_]
        heirs[id_] = {world.id: _choose(game, world, suits) for world in worlds}
        game.journal.announce(RealmDivided(factions=(id_,), suits=tuple(suits)))
    for id_, takers in heirs.items():
        _dissolve(game, game.factions[id_], takers)
        for world, taker in takers.items():
            give_world(game, game.worlds[world], taker, "as the realm breaks up")


def _choose(game: Game, world: World, suits: list[Suit]) -> str | None:
    """The dice are public, so hidden worlds neither choose nor are chosen."""
    near = [] if world.hidden else [game.worlds[id_] for id_ in game.starways.neighbours(world.id)]
    owners = {each.owner for each in near if each.owner and not each.hidden}
    chances = {
        owner: game.rules.diplomacy.split_chance[game.factions[owner].kind]
        for owner in owners.difference(game.records.abandoned)
    }
    queue = sorted((-c, game.covert.lot("split", world.id, o), o) for o, c in chances.items() if c)
    for *_, suitor in queue:
        roll = game.open.roll("split", world.id, suitor, dice=1, sides=100)
        suits.append(Suit(world=world.name, suitor=suitor, chance=chances[suitor], roll=roll))
        if roll.total <= chances[suitor]:
            return suitor
    return None


def _dissolve(game: Game, own: Faction, takers: dict[str, str | None]) -> None:
    """Garrisons follow their worlds. Mercenaries go home, and forces abroad disband."""
    reason = f"{own.name} broke up"
    for _, contract in sorted(game.state.markets.contracts.items()):
        if contract.employer == own.id:
            send_to_terra(game, contract, "is released by the breakup of", QUIT)
    for _, unit in sorted(own.units.items()):
        if unit.world in takers:
            game.transfer_unit(unit, takers[unit.world] or REBELS, reason, QUIT)
        else:
            game.remove_unit(unit, reason, QUIT)
    for world in game.worlds.values():
        world.held = {spot: side for spot, side in world.held.items() if side != own.id}
    game.post(own.id, CREDITS, -game.has(own.id), reason, QUIT)
    own.leader, own.carried = None, {}
