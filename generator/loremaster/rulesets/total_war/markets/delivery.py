"""Bringing goods to their buyer."""

from loremaster.core.events import Event
from loremaster.rulesets.total_war.blockades import blockaded
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.lines import store_line
from loremaster.rulesets.total_war.markets.ashore import landing
from loremaster.rulesets.total_war.markets.goods import describe, is_friendly_space
from loremaster.rulesets.total_war.markets.saved import Goods, Shipment
from loremaster.rulesets.total_war.worlds import World


class Delivered(Event):
    kind = "market_delivered"
    section = "Markets"
    goods: str
    world: str
    turn: int
    """The first in which the goods take orders."""


class InTransit(Event):
    kind = "market_in_transit"
    section = "Markets"
    goods: str
    world: str | None
    jumps: int | None
    """How many are left. None if the goods are held up."""


def deliver_goods(game: Game) -> None:
    shipments = game.state.markets.shipments
    for id_, shipment in sorted(shipments.items()):
        buyer, goods = shipment.buyer, describe(shipment)
        near = shipment.to or game.factions[buyer].capital
        jumps = _sail(game, shipment, near) if shipment.world else 0
        world = hand_over(game, id_, shipment, buyer, near, "Bought") if jumps == 0 else None
        if world:
            del shipments[id_]
            arrived = Delivered(place=world.id, goods=goods, world=world.name, turn=game.turn + 1)
            game.tell([buyer], arrived)
        else:
            where = game.worlds[shipment.world].name if shipment.world else None
            game.tell([buyer], InTransit(goods=goods, world=where, jumps=jumps or None))


def hand_over(
    game: Game, id_: str, goods: Goods, faction: str, near: str | None, reason: str
) -> World | None:
    """Put goods into play at the faction's nearest world, if it has any."""
    if not (place := landing(game, near, faction)):
        return None
    for outfit in goods.units:
        game.add_unit(faction, outfit.unit(*place), id_, reason, "tw.market.sale")
    if goods.line:
        store_line(game, faction, place[0], goods.line)
    return game.worlds[place[0]]


def _sail(game: Game, shipment: Shipment, near: str | None) -> int | None:
    """Make one jump through friendly space. Returns how many are left, or None if it must wait."""
    assert shipment.world
    buyer = shipment.buyer

    def passable(world: str) -> bool:
        friendly = is_friendly_space(game.relations, game.worlds[world], shipment.seller, buyer)
        known = on_map(game.factions[buyer], game.worlds[world])
        return friendly and known and not blockaded(game, world, buyer)

    place = landing(game, near, buyer)
    route = game.starways.route(shipment.world, place[0], passable) if place else None
    if route is None or (route and not passable(route[0])):
        return None
    if route:
        shipment.world = route.pop(0)
    return len(route)
